package lurcher_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/pprof"
	"sync"
	"testing"
	"time"

	"lurcher.io/lurcher"
)

func TestADeadlineSaysHowFarACallGot(t *testing.T) {
	server := startServer(t)
	s := openShop(t, server.url)
	producer, small := s.producer(nil), s.producer(&lurcher.ProducerOptions{BufferBytes: 1})
	server.freeze(t)

	// A call whose time runs out before it is written is only a timeout, so try until one is written.
	eventually(t, "a send is written", func() bool {
		err := errorOf(producer.Send(within(t, brief), text("written")))
		matches(t, err, context.DeadlineExceeded)
		return errors.Is(err, lurcher.ErrOutcomeUnknown)
	})
	err := errorOf(producer.Send(within(t, brief), text("withdrawn")))
	matches(t, err, lurcher.ErrTimeout, context.DeadlineExceeded)
	matches(t, errorOf(s.ListStreams(within(t, brief))), lurcher.ErrTimeout, context.DeadlineExceeded)
	matches(t, errorOf(lurcher.Connect(within(t, brief), server.url, nil)), context.DeadlineExceeded)

	succeeds(t, small.Enqueue(background, text("buffered")))
	matches(t, small.Enqueue(within(t, brief), text("refused")), lurcher.ErrBufferFull, context.DeadlineExceeded)
	matches(t, small.Flush(within(t, brief)), lurcher.ErrOutcomeUnknown, context.DeadlineExceeded)

	server.thaw(t)
	succeeds(t, small.Enqueue(background, text("later")))
	succeeds(t, small.Flush(background))
	equal(t, s.unhandled(t), "written buffered later")
}

func TestALimitThatIsNotTheContextsDoesNotMatchIt(t *testing.T) {
	server := startServer(t)
	server.freeze(t)
	var details *lurcher.Error
	err := errorOf(lurcher.Connect(background, server.url, &lurcher.ConnectOptions{Timeout: brief}))
	equal(t, errors.As(err, &details) && details.Retryable, true)
	equal(t, errors.Is(err, context.DeadlineExceeded), false)
}

func TestCancellingSaysWhetherThereMayBeAnEffect(t *testing.T) {
	server := startServer(t)
	s := openShop(t, server.url)
	producer, consumer := s.producer(&lurcher.ProducerOptions{BufferBytes: 1}), s.follower()
	server.freeze(t)

	equal(t, errorOf(lurcher.Connect(cancelledAfter(brief), server.url, nil)), context.Canceled)
	equal(t, errorOf(consumer.Next(cancelledAfter(brief))), context.Canceled)
	succeeds(t, producer.Enqueue(background, text("buffered")))
	equal(t, producer.Enqueue(cancelledAfter(brief), text("refused")), context.Canceled)
	eventually(t, "a flush is cancelled after it began", func() bool {
		err := producer.Flush(cancelledAfter(brief))
		matches(t, err, context.Canceled)
		return errors.Is(err, lurcher.ErrOutcomeUnknown)
	})

	server.thaw(t)
	succeeds(t, producer.Close(background))
	equal(t, s.unhandled(t), "buffered")
}

func TestAContextThatIsDoneStartsNothing(t *testing.T) {
	s := stocked(t, 0)
	producer := s.producer(nil)
	equal(t, producer.Enqueue(cancelled(), text("a")), context.Canceled)
	equal(t, errorOf(producer.Send(cancelled(), text("b"))), context.Canceled)
	matches(t, errorOf(producer.Send(within(t, -1), text("c"))), lurcher.ErrTimeout, context.DeadlineExceeded)
	succeeds(t, producer.Close(background))
	equal(t, s.unhandled(t), "")
}

func TestCallsGetTheirOwnRepliesAmidCancellations(t *testing.T) {
	s := stocked(t, 0)
	var callers sync.WaitGroup
	for n := range 8 {
		name := must(s.CreateStream(background, fmt.Sprint("stream ", n))).Name
		callers.Add(1)
		go func() {
			defer callers.Done()
			for round := range 400 {
				ctx := background
				if round%4 > 0 {
					ctx = cancelledAfter(rand.N(time.Millisecond))
				}
				if stream, err := s.GetStream(ctx, lurcher.Name(name)); stream.Name != name && err != context.Canceled {
					t.Errorf("asked for %q and got %q, %v", name, stream.Name, err)
				}
			}
		}()
	}
	callers.Wait()
}

func TestWaitingCallsHoldNoThreads(t *testing.T) {
	if delegated(t) {
		return
	}
	const waiters = 1000
	server := startServer(t)
	producer := openShop(t, server.url).producer(nil)
	server.freeze(t)
	threads, results := pprof.Lookup("threadcreate"), make(chan error, waiters)
	before, waiting := threads.Count(), lurcher.WaitingCalls()
	for range waiters {
		go func() { results <- errorOf(producer.Send(background, text("x"))) }()
	}
	eventually(t, "every call waits", func() bool { return lurcher.WaitingCalls() >= waiting+waiters })
	if grown := threads.Count() - before; grown > waiters/4 {
		t.Errorf("%d waiting calls made %d threads", waiters, grown)
	}
	server.thaw(t)
	for range waiters {
		succeeds(t, <-results)
	}
}

package lurcher_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"
	"time"

	"lurcher.io/lurcher"
	"lurcher.io/lurcher/internal/native"
)

func TestClosingRacesWithCallsAndWithItself(t *testing.T) {
	if delegated(t) {
		return
	}
	for range repetitions() {
		raceClosing(t)
	}
}

func raceClosing(t *testing.T) {
	s := stocked(t, 0)
	producer, consumer := s.producer(nil), s.follower()
	var started sync.WaitGroup
	ended, closed := make(chan error), make(chan error)
	calls := []func() error{
		func() error { return producer.Enqueue(background, text("a")) },
		func() error { return errorOf(producer.Send(background, text("b"))) },
		func() error { return errorOf(consumer.Next(background)) },
		func() error { return s.Ping(background) },
	}
	for _, call := range calls {
		started.Add(1)
		go func() {
			err := call()
			started.Done()
			for err == nil {
				time.Sleep(100 * time.Microsecond)
				err = call()
			}
			ended <- err
		}()
	}
	started.Wait()
	closes := []func(context.Context) error{s.Close, s.Close, producer.Close, consumer.Close}
	for _, closeIt := range closes {
		go func() { closed <- closeIt(background) }()
	}
	for range closes {
		succeeds(t, <-closed)
	}
	for range calls {
		matches(t, <-ended, lurcher.ErrClosed)
	}
	succeeds(t, s.Close(cancelled()))
}

func TestClosingInsideTheLoopEndsIt(t *testing.T) {
	if delegated(t) {
		return
	}
	consumer := stocked(t, 5).billing()
	var seen []error
	for _, err := range consumer.Messages(background) {
		seen = append(seen, err)
		succeeds(t, consumer.Close(background))
	}
	equal(t, len(seen), 2)
	matches(t, seen[1], lurcher.ErrClosed)
}

func TestCloseReportsALossAndFreesEverything(t *testing.T) {
	for name, test := range map[string]struct {
		ctx   func() context.Context
		cause error
	}{
		"deadline":          {func() context.Context { return within(t, brief) }, context.DeadlineExceeded},
		"already expired":   {func() context.Context { return within(t, -1) }, context.DeadlineExceeded},
		"cancelled":         {func() context.Context { return cancelledAfter(brief) }, context.Canceled},
		"already cancelled": {cancelled, context.Canceled},
	} {
		t.Run(name, func(t *testing.T) {
			logged, server := captureLogs(t), startServer(t)
			s := openShop(t, server.url)
			producer := s.producer(nil)
			server.freeze(t)
			succeeds(t, producer.Enqueue(background, lurcher.Message{Payload: []byte("lost"), Key: []byte("k")}))

			err := s.Close(test.ctx())
			matches(t, err, lurcher.ErrDeliveryFailed, test.cause)
			var details *lurcher.Error
			equal(t, errors.As(err, &details) && len(details.Undelivered) == 1, true)
			message := details.Undelivered[0].Message
			equal(t, fmt.Sprintf("%s %s", message.Key, message.Payload), "k lost")
			equal(t, logged("cannot deliver"), true)
			matches(t, s.Ping(background), lurcher.ErrClosed)
			succeeds(t, producer.Close(background))
		})
	}
}

func TestAForgottenProducerIsFlushedWithAWarning(t *testing.T) {
	if delegated(t) {
		return
	}
	logged, s := captureLogs(t), stocked(t, 0)
	succeeds(t, s.producer(nil).Enqueue(background, text("kept")))
	eventually(t, "the collector finds the producer", func() bool {
		runtime.GC()
		return logged("a producer was never closed")
	})
	eventually(t, "the message is stored", func() bool {
		return must(s.GetTopic(background, "shop", "orders")).Messages == 1
	})
}

func TestHandlesReturnToZero(t *testing.T) {
	if delegated(t) {
		return
	}
	s := stocked(t, 0)
	for range 300 {
		producer, err := s.Producer(cancelledAfter(rand.N(time.Millisecond)), "shop", "orders", nil)
		if err != context.Canceled {
			succeeds(t, err)
			succeeds(t, producer.Close(background))
		}
	}
	succeeds(t, s.Close(background))
	equal(t, native.OpenHandles(), 0)
	equal(t, lurcher.WaitingCalls() <= 1, true) // One waits for log records.
}

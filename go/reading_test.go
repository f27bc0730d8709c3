package lurcher_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"lurcher.io/lurcher"
)

func TestALoopThatEndsByItselfHandlesEverything(t *testing.T) {
	s := stocked(t, 3)
	equal(t, s.unhandled(t), "0 1 2")
	equal(t, s.unhandled(t), "")
	equal(t, errorOf(s.billing().Next(background)), io.EOF)
}

func TestAMessageComesAgainAfterLeavingTheLoop(t *testing.T) {
	for name, leave := range map[string]func(cancel func()) (breaks bool){
		"break":  func(func()) bool { return true },
		"panic":  func(func()) bool { panic("the handler failed") },
		"cancel": func(cancel func()) bool { cancel(); return false },
	} {
		t.Run(name, func(t *testing.T) {
			s := stocked(t, 5)
			func() {
				defer func() { equal(t, recover() != nil, name == "panic") }()
				ctx, cancel := context.WithCancel(background)
				defer cancel()
				consumer := s.billing()
				defer consumer.Close(ctx)
				for message, err := range consumer.Messages(ctx) {
					if err != nil {
						equal(t, err, context.Canceled)
					} else if string(message.Payload) == "2" && leave(cancel) {
						break
					}
				}
			}()
			equal(t, s.unhandled(t), "2 3 4")
		})
	}
}

func TestMessagesAndBatchesGoOnFromEachOther(t *testing.T) {
	options := &lurcher.ConsumerOptions{StopAtEnd: true, BatchSize: 4}
	consumer := must(stocked(t, 10).Consumer(background, "shop", "orders", options))
	for range consumer.Messages(background) {
		break
	}
	next := uint64(1)
	for batch, err := range consumer.Batches(background) {
		succeeds(t, err)
		equal(t, len(batch) >= 1 && len(batch) <= 4, true)
		for _, message := range batch {
			equal(t, message.Offset, next)
			next++
		}
	}
	equal(t, next, 10)
}

func TestSeekDropsWhatWasFetchedAhead(t *testing.T) {
	consumer := stocked(t, 10).follower()
	must(consumer.Next(background))
	succeeds(t, consumer.Seek(background, lurcher.PositionOffset(7), nil))
	equal(t, must(consumer.Next(background)).Offset, 7)
}

func TestAMessageKeepsNothingOfAStaleOne(t *testing.T) {
	s := stocked(t, 0)
	keyed := lurcher.Message{Payload: []byte("keyed"), Key: []byte("k"), Headers: lurcher.Headers{lurcher.NewHeader("n", 1)}}
	must(s.producer(nil).SendBatch(background, []lurcher.Message{text("bare"), keyed}))
	consumer := s.follower()
	for range 2 {
		equal(t, must(consumer.Next(background)).String(), `{partition: 0, offset: 0, payload: "bare"}`)
		succeeds(t, consumer.Seek(background, lurcher.PositionFirst{}, nil))
	}
}

func TestCommitMessageCoversItsPartitionUpToIt(t *testing.T) {
	s := stocked(t, 4)
	options := &lurcher.ConsumerOptions{Group: "billing", Commit: lurcher.CommitManual}
	consumer := must(s.Consumer(background, "shop", "orders", options))
	must(consumer.Next(background))
	second := must(consumer.Next(background))
	must(consumer.Next(background))
	succeeds(t, consumer.CommitMessage(background, second))
	succeeds(t, consumer.Close(background))
	equal(t, s.unhandled(t), "2 3")
}

func TestAnErrorEndsTheIteration(t *testing.T) {
	rounds := 0
	for _, err := range stocked(t, 0).follower().Messages(within(t, brief)) {
		matches(t, err, lurcher.ErrTimeout, context.DeadlineExceeded)
		rounds++
	}
	equal(t, rounds, 1)
}

func TestOverlappingReadsConflict(t *testing.T) {
	s := stocked(t, 0)
	consumer, results := s.follower(), make(chan error)
	for range 2 {
		go func() { results <- errorOf(consumer.Next(background)) }()
	}
	matches(t, <-results, lurcher.ErrConflict)
	must(s.producer(nil).Send(background, text("for the other")))
	succeeds(t, <-results)
}

func TestCancelledReadsLoseNothing(t *testing.T) {
	const count = 300
	s := stocked(t, 0)
	options := &lurcher.ConsumerOptions{BatchSize: 2, PollInterval: time.Millisecond}
	consumer, producer := must(s.Consumer(background, "shop", "orders", options)), s.producer(nil)
	equal(t, errorOf(consumer.Next(cancelledAfter(time.Millisecond))), context.Canceled)
	sent := make(chan error)
	go func() {
		var err error
		for n := range count {
			err = errors.Join(err, errorOf(producer.Send(background, text(fmt.Sprint(n)))))
		}
		sent <- err
	}()
	for next := 0; next < count; {
		if message, err := consumer.Next(cancelledAfter(rand.N(time.Millisecond))); err != context.Canceled {
			succeeds(t, err)
			equal(t, string(message.Payload), fmt.Sprint(next))
			next++
		}
	}
	succeeds(t, <-sent)
}

func TestMessagesOutliveTheirClientAndDoNotOverlap(t *testing.T) {
	if delegated(t) {
		return
	}
	s := stocked(t, 3)
	messages := must(s.Poll(background, "shop", "orders", 0, nil))
	succeeds(t, s.Close(background))
	runtime.GC()
	equal(t, len(messages), 3)
	for n, message := range messages {
		equal(t, string(message.Payload), fmt.Sprint(n))
		equal(t, cap(message.Payload), len(message.Payload))
	}
}

package lurcher

import (
	"context"
	"io"
	"iter"
	"math"
	"runtime"
	"sync"

	"lurcher.io/lurcher/internal/native"
)

// run holds the messages that are next in line for a consumer. They are consumed only as they are taken.
type run struct {
	reading  sync.Mutex
	ticket   uint64
	messages []ReceivedMessage
}

// Messages iterates over the messages, and waits for new ones until ctx is done, unless StopAtEnd is set.
// An error ends the iteration, and another may follow it.
//
// With [CommitAuto] a message is handled when the loop moves on or ends by itself. After a break, a return or a panic
// it is not, so closing the consumer then makes it come again.
func (c *Consumer) Messages(ctx context.Context) iter.Seq2[ReceivedMessage, error] {
	return sequence(ctx, c.Next)
}

// Batches is like [Consumer.Messages], a batch at a time. A batch is never empty, and is all from one partition.
func (c *Consumer) Batches(ctx context.Context) iter.Seq2[[]ReceivedMessage, error] {
	return sequence(ctx, c.NextBatch)
}

// Next waits for one message, with no time limit but that of ctx. At the end that StopAtEnd asks for it gives [io.EOF].
//
// The bytes of a message are the caller's. They share one array with the rest of their batch, so clone those that you
// keep for long.
func (c *Consumer) Next(ctx context.Context) (ReceivedMessage, error) {
	messages, err := c.read(ctx, operation{number: peekOperation, name: "Consumer.Next", harmless: true}, 1)
	if err != nil {
		return ReceivedMessage{}, err
	}
	return messages[0], nil
}

// NextBatch is like [Consumer.Next], for a batch.
func (c *Consumer) NextBatch(ctx context.Context) ([]ReceivedMessage, error) {
	return c.read(ctx, operation{number: peekOperation, name: "Consumer.NextBatch", harmless: true}, math.MaxInt)
}

// CommitMessage marks the partition of a message as handled up to and including it, and waits until that is stored.
func (c *Consumer) CommitMessage(ctx context.Context, message ReceivedMessage) error {
	return c.CommitThrough(ctx, message.Partition, message.Offset)
}

func (c *Consumer) read(ctx context.Context, peek operation, most int) ([]ReceivedMessage, error) {
	if !c.run.reading.TryLock() {
		const cause = ": another read is waiting on this consumer; use one consumer for each goroutine"
		return nil, &Error{Kind: ErrConflict, Message: "cannot call " + peek.name + cause}
	}
	defer c.run.reading.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, peek.notStarted(err)
	}
	for {
		count := min(most, len(c.run.messages))
		if count > 0 && native.Take(c.handle.number(), c.run.ticket, count) {
			runtime.KeepAlive(c.handle)
			taken := c.run.messages[:count:count]
			c.run.messages = c.run.messages[count:]
			return taken, nil
		}
		c.run.messages = nil
		more, err := call(ctx, c.handle, peek, newEncoder(), c.run.refill)
		if err != nil {
			c.run.messages = nil
			return nil, err
		}
		if !more {
			return nil, io.EOF
		}
	}
}

func (r *run) refill(d *decoder) bool {
	more := d.bool()
	if more {
		r.ticket, r.messages = d.uint64(), list(d, (*decoder).receivedMessage)
	}
	return more
}

func sequence[T any](ctx context.Context, next func(context.Context) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for {
			item, err := next(ctx)
			if err == io.EOF || !yield(item, err) || err != nil {
				return
			}
		}
	}
}

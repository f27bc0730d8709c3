package lurcher

import (
	"context"
	"errors"
	"io"
	"iter"
)

// Events iterates over the results of [Client.NextEvent] until the client closes. An error, as when ctx is done, also
// ends the iteration.
func (c *Client) Events(ctx context.Context) iter.Seq2[ClientEvent, error] {
	return events(ctx, c.NextEvent)
}

// Events iterates over the results of [Processor.NextEvent] until the processor has stopped. An error, as when ctx is
// done, also ends the iteration.
func (p *Processor) Events(ctx context.Context) iter.Seq2[ProcessorEvent, error] {
	return events(ctx, p.NextEvent)
}

func events[T any](ctx context.Context, next func(context.Context) (Optional[T], error)) iter.Seq2[T, error] {
	return sequence(ctx, func(ctx context.Context) (T, error) {
		event, err := next(ctx)
		if errors.Is(err, ErrClosed) || err == nil && !event.Valid {
			err = io.EOF
		}
		return event.Value, err
	})
}

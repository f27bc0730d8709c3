package lurcher

import (
	"context"
	"errors"
)

// Handler does the work for one item of a [Processor]. An error or a panic is logged, and the item is tried again.
//
// The context is cancelled when the item's result would be discarded, because its partition has gone or the processor
// has ended. Merely stopping the processor does not cancel it.
//
// A handler may close its own processor or client. That returns at once, and ends after the handler has returned. To do
// so on another goroutine that the handler waits for, pass the handler's context.
type Handler func(ctx context.Context, item *WorkItem) error

// BatchHandler is a [Handler] for one or more items. Its context is cancelled once none of their results would count.
type BatchHandler func(ctx context.Context, items []*WorkItem) error

// Process runs a [Client.Processor] until it stops: by StopAtEnd, by [WorkItem.Stop], in an error, or when ctx is done.
//
// Once ctx is done, running handlers have StopTimeout to finish, and progress is saved. The report then comes with an
// error that matches that of ctx.
func (c *Client) Process(
	ctx context.Context, stream, topic Identifier, handler Handler, options *ProcessorOptions,
) (CloseReport, error) {
	processor, err := c.Processor(ctx, stream, topic, handler, options)
	if err != nil {
		return CloseReport{}, err
	}
	return processor.finish(ctx)
}

// ProcessBatches is like [Client.Process], for a [Client.BatchProcessor].
func (c *Client) ProcessBatches(
	ctx context.Context, stream, topic Identifier, handler BatchHandler, options *ProcessorOptions,
) (CloseReport, error) {
	processor, err := c.BatchProcessor(ctx, stream, topic, handler, options)
	if err != nil {
		return CloseReport{}, err
	}
	return processor.finish(ctx)
}

func (p *Processor) finish(ctx context.Context) (CloseReport, error) {
	unwatch := context.AfterFunc(ctx, func() { _ = p.Stop() })
	report, err := p.WaitUntilStopped(context.WithoutCancel(ctx))
	interrupted := !unwatch()
	// The processor has stopped, or a panic in the library has cut off its workers, so there is nothing to wait for.
	done, cancel := context.WithCancel(ctx)
	cancel()
	if closing := p.Close(done); err == nil {
		err = closing
	}
	switch {
	case err != nil || !interrupted:
		return report, err
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		const message = "the processor was stopped, because the deadline of its context has passed"
		return report, &Error{Kind: ErrTimeout, Message: message, Retryable: true, cause: ctx.Err()}
	}
	return report, ctx.Err()
}

func (h Handler) start(ctx context.Context, client *handle, op operation, arguments *encoder) (*Processor, error) {
	var each BatchHandler
	if h != nil {
		each = func(ctx context.Context, items []*WorkItem) error { return h(ctx, items[0]) }
	}
	return (&crew{client: client, handler: each}).start(ctx, op, arguments, false)
}

func (h BatchHandler) start(ctx context.Context, client *handle, op operation, arguments *encoder) (*Processor, error) {
	return (&crew{client: client, handler: h}).start(ctx, op, arguments, true)
}

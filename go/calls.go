package lurcher

import (
	"context"
	"errors"
	"runtime"
	"time"

	"lurcher.io/lurcher/internal/native"
)

// operation is something that the native library does.
type operation struct {
	number uint32
	// name is the method, as errors give it.
	name string
	// harmless says that cancelling leaves no doubt about an effect.
	harmless bool
	// awaitsHandlers says that it ends only after a processor's handlers have returned.
	awaitsHandlers bool
}

// call performs an operation on an object, or on nil for a free function. It frees the arguments.
func call[T any](ctx context.Context, on *handle, op operation, arguments *encoder, read func(*decoder) T) (T, error) {
	var zero T
	data, err := perform(ctx, on, op, arguments)
	if err != nil {
		return zero, err
	}
	return decode(data, read)
}

// do is call for an operation with no result.
func do(ctx context.Context, on *handle, op operation, arguments *encoder) error {
	_, err := perform(ctx, on, op, arguments)
	return err
}

func perform(ctx context.Context, on *handle, op operation, arguments *encoder) ([]byte, error) {
	defer arguments.free()
	if queue.once.Do(start); queue.err != nil {
		return nil, queue.err
	}
	if err := op.check(ctx, arguments); err != nil {
		return nil, err
	}
	if op.awaitsHandlers && crewHeldUp(ctx, on) != nil {
		const cause = " from the processor's own handler, which it would wait for; use Stop"
		return nil, &Error{Kind: ErrConflict, Message: "cannot call " + op.name + cause}
	}
	timeout := native.NoTimeout
	deadline, hasDeadline := ctx.Deadline()
	if hasDeadline {
		timeout = max(time.Until(deadline), 0)
	}

	id, waiter := expect()
	defer forget(id, waiter)
	outcome, done := queue.Submit(id, on.number(), op.number, arguments.data, timeout)
	runtime.KeepAlive(on)
	if !done {
		select {
		case outcome = <-waiter:
		case <-ctx.Done():
			// At a deadline the library ends the call by itself, and only it knows how far a write got.
			expired := hasDeadline && !time.Now().Before(deadline)
			if !expired && queue.Cancel(id) {
				return nil, op.cancelled(ctx)
			}
			outcome = <-waiter
		}
	}
	if !outcome.Failed {
		return outcome.Data, nil
	}
	err := failure(outcome.Data)
	if hasDeadline && !time.Now().Before(deadline) && err.Kind.comesOfWaiting() {
		err.cause = context.DeadlineExceeded
	}
	return nil, err
}

// check finds the reasons not to start a call.
func (op operation) check(ctx context.Context, arguments *encoder) error {
	if err := ctx.Err(); err != nil {
		return op.notStarted(err)
	}
	if arguments.problem != "" {
		return &Error{Kind: ErrInvalidArgument, Message: "cannot call " + op.name + ": " + arguments.problem}
	}
	return nil
}

func (op operation) notStarted(cause error) error {
	if !errors.Is(cause, context.DeadlineExceeded) {
		return cause
	}
	message := "cannot call " + op.name + ": the deadline of its context has passed"
	return &Error{Kind: ErrTimeout, Message: message, Retryable: true, cause: cause, interrupted: true}
}

func (op operation) cancelled(ctx context.Context) error {
	if op.harmless {
		return ctx.Err()
	}
	message := op.name + " was cancelled; it may or may not have taken effect"
	return &Error{Kind: ErrOutcomeUnknown, Message: message, cause: ctx.Err(), interrupted: true}
}

// enqueue buffers a message with one direct call, and makes an ordinary call only to wait for room.
func enqueue(ctx context.Context, on *handle, op operation, message *encoder) error {
	if err := op.check(ctx, message); err != nil {
		return err
	}
	outcome, done := native.Enqueue(on.number(), message.data)
	runtime.KeepAlive(on)
	if !done {
		return do(ctx, on, op, message)
	}
	message.free()
	if outcome.Failed {
		return failure(outcome.Data)
	}
	return nil
}

package lurcher

import (
	"bytes"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// workers maps the id of each worker's goroutine to its *crew.
var workers sync.Map

// handlerKey finds, in the context of a handler, a pointer to its crew that is cleared when the handler returns.
type handlerKey struct{}

// crewHeldUp gives the crew whose handler is the caller, if closing the object or waiting for it would wait for that.
//
// The context tells of a goroutine that the handler started, and the goroutine of a call with an unrelated context.
func crewHeldUp(ctx context.Context, object *handle) *crew {
	holdsUp := func(c *crew) bool { return c != nil && (object == c.client || object == c.processor.handle) }
	if running, ok := ctx.Value(handlerKey{}).(*atomic.Pointer[crew]); ok {
		if c := running.Load(); holdsUp(c) {
			return c
		}
	}
	if c, ok := workers.Load(goroutineID()); ok && holdsUp(c.(*crew)) {
		return c.(*crew)
	}
	return nil
}

// enlist marks this goroutine as a worker.
func (c *crew) enlist() (leave func()) {
	id := goroutineID()
	workers.Store(id, c)
	return func() { workers.Delete(id) }
}

// enter marks a context as that of a running handler.
func (c *crew) enter(ctx context.Context) (marked context.Context, leave func()) {
	running := new(atomic.Pointer[crew])
	running.Store(c)
	return context.WithValue(ctx, handlerKey{}, running), func() { running.Store(nil) }
}

// goroutineID reads the start of a stack trace, "goroutine 7 [running]:", since Go tells it nowhere else.
func goroutineID() string {
	var trace [32]byte
	id, _, _ := bytes.Cut(bytes.TrimPrefix(trace[:runtime.Stack(trace[:], false)], []byte("goroutine ")), []byte(" "))
	return string(id)
}

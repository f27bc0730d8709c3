package lurcher

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
)

// crew is the goroutines that run the handler of one processor. They end by themselves, and hold it open until then.
type crew struct {
	client    *handle
	processor *Processor
	handler   BatchHandler
	// most is the number of items that one call of the handler may get.
	most uint32
	// values is the context of the opening, without its cancellation.
	values context.Context

	lock   sync.Mutex
	epochs map[uint64]context.Context
}

func (c *crew) start(ctx context.Context, op operation, arguments *encoder, batches bool) (*Processor, error) {
	if c.handler == nil {
		arguments.refuse("the handler is nil")
	}
	processor, err := call(ctx, c.client, op, arguments, (*decoder).processor)
	if err != nil {
		return nil, err
	}
	c.processor, c.values, c.epochs = processor, context.WithoutCancel(ctx), map[uint64]context.Context{}

	e := newEncoder()
	e.bool(batches)
	limits, err := call(c.values, processor.handle, operation{number: attachOperation}, e, func(d *decoder) [2]uint32 {
		return [2]uint32{d.uint32(), d.uint32()}
	})
	if err != nil {
		return nil, errors.Join(err, processor.Close(ctx))
	}
	c.most = limits[1]
	for range limits[0] {
		go c.work(nil)
	}
	return processor, nil
}

// stop fails only if the processor has ended already.
func (c *crew) stop() { _ = c.processor.Stop() }

// work is one worker. It starts by settling the items of the worker that it replaces, if any.
func (c *crew) work(handled []*WorkItem) {
	defer c.enlist()()
	for {
		items, err := c.exchange(handled)
		if err != nil {
			emit(slog.LevelError, "a processor stops, because it cannot get work: "+err.Error())
			c.stop()
		}
		if !items.Valid {
			return
		}
		if handled = items.Value; len(handled) > 0 {
			c.handle(handled)
		}
	}
}

// exchange settles items and waits for more. There are none once the processor has stopped.
func (c *crew) exchange(handled []*WorkItem) (Optional[[]*WorkItem], error) {
	e := newEncoder()
	e.length(len(handled))
	for _, item := range handled {
		item.settle(e)
	}
	e.uint32(c.most)
	op := operation{number: workOperation}
	return call(context.Background(), c.processor.handle, op, e, func(d *decoder) Optional[[]*WorkItem] {
		return optional(d, func(d *decoder) []*WorkItem { return list(d, c.readItem) })
	})
}

// handle calls the handler, and tells the items if that fails in any way.
func (c *crew) handle(items []*WorkItem) {
	failAll := func(text string) {
		for _, item := range items {
			item.addText(threwEffect, text)
		}
	}
	ctx, release := c.contextOf(items)
	ctx, leave := c.enter(ctx)
	// Only runtime.Goexit, as in testing's Fatal, skips the end of this function. It takes the worker with it.
	exiting := true
	defer func() {
		leave()
		release()
		if exiting {
			failAll("the handler ended its goroutine\n" + string(debug.Stack()))
			go c.work(items)
		}
	}()
	if failure, failed := c.attempt(ctx, items); failed {
		failAll(failure)
	}
	exiting = false
}

func (c *crew) attempt(ctx context.Context, items []*WorkItem) (failure string, failed bool) {
	failed = true
	defer func() {
		if problem := recover(); problem != nil {
			failure = fmt.Sprintf("the handler panicked: %v\n%s", problem, debug.Stack())
		}
	}()
	// The handler may reorder or overwrite the slice that it gets.
	if err := c.handler(ctx, slices.Clone(items)); err != nil {
		return fmt.Sprint(err), true
	}
	return "", false
}

// contextOf gives a context that is cancelled once the epochs of all the items have ended.
func (c *crew) contextOf(items []*WorkItem) (ctx context.Context, release func()) {
	var epochs []context.Context
	for _, item := range items {
		if item.ctx = c.epoch(item.epoch); !slices.Contains(epochs, item.ctx) {
			epochs = append(epochs, item.ctx)
		}
	}
	if len(epochs) == 1 {
		return epochs[0], func() {}
	}
	ctx, cancel := context.WithCancel(c.values)
	var ended atomic.Int64
	watches := make([]func() bool, len(epochs))
	for i, epoch := range epochs {
		watches[i] = context.AfterFunc(epoch, func() {
			if ended.Add(1) == int64(len(epochs)) {
				cancel()
			}
		})
	}
	return ctx, func() {
		for _, unwatch := range watches {
			unwatch()
		}
		cancel()
	}
}

// epoch gives the context that the items of one tenure of a partition share.
func (c *crew) epoch(number uint64) context.Context {
	c.lock.Lock()
	defer c.lock.Unlock()
	if ctx, ok := c.epochs[number]; ok {
		return ctx
	}
	ctx, cancel := context.WithCancel(c.values)
	c.epochs[number] = ctx
	go func() {
		defer cancel()
		e := newEncoder()
		e.uint64(number)
		// An error means that the processor is broken, which ends the epoch too.
		_ = do(context.Background(), c.processor.handle, operation{number: cancelledOperation}, e)
		c.lock.Lock()
		defer c.lock.Unlock()
		delete(c.epochs, number)
	}()
	return ctx
}

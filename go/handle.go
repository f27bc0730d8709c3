package lurcher

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"time"

	"lurcher.io/lurcher/internal/native"
)

// closingGrace is how long Close may take once its context is done.
const closingGrace = time.Second

// handle stands for an object in the native library, which it releases when it is collected.
type handle struct {
	value uint64
	// A small value without a pointer may share its memory with others, and then never be cleaned up.
	_ *byte
}

func (d *decoder) handle() *handle {
	h := &handle{value: d.uint64()}
	runtime.AddCleanup(h, native.Release, h.value)
	return h
}

func (h *handle) number() uint64 {
	if h == nil {
		return 0
	}
	return h.value
}

// close frees the object. From a handler that it has to wait for, it only begins to.
func (h *handle) close(ctx context.Context, op operation) error {
	crew := crewHeldUp(ctx, h)
	if crew == nil {
		return h.closeNow(ctx, op)
	}
	crew.stop()
	go func() {
		if err := h.closeNow(context.Background(), op); err != nil && !errors.Is(err, ErrDeliveryFailed) {
			emit(slog.LevelWarn, op.name+", which a handler called, failed: "+err.Error())
		}
	}()
	return nil
}

// closeNow works whatever the state of ctx, since a deferred Close often gets one that was just cancelled.
func (h *handle) closeNow(ctx context.Context, op operation) error {
	err := do(ctx, h, op, newEncoder())
	// A close that was cancelled, or never started, leaves its work and its report to the next.
	if report, ok := err.(*Error); err != nil && (!ok || report.interrupted) {
		last, cancel := context.WithTimeout(context.WithoutCancel(ctx), closingGrace)
		defer cancel()
		err = do(last, h, op, newEncoder())
		if late, ok := err.(*Error); ok && late.cause != nil {
			late.cause = ctx.Err()
		}
	}
	awaitLogs()
	// The result of a deferred Close is usually dropped, and this may be the only word of a loss.
	if errors.Is(err, ErrDeliveryFailed) {
		emit(slog.LevelWarn, err.Error())
	}
	return err
}

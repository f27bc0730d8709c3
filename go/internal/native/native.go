//go:build cgo

// Package native calls the C functions of Lurcher's static library.
//
// The library, its header and a file link_GOOS_GOARCH.go that names it are put here by "make library-go".
package native

/*
#cgo noescape lurcher_enqueue
#cgo nocallback lurcher_enqueue
#cgo noescape lurcher_queue_submit
#cgo nocallback lurcher_queue_submit
#cgo noescape lurcher_free
#cgo nocallback lurcher_free
#cgo nocallback lurcher_take

#include <stdint.h>

#if !defined(LURCHER_LINKED) || (defined(LURCHER_GLIBC) && !defined(__GLIBC__))
#error "this copy of lurcher.io/lurcher has no native library for the target's system, processor and C library: run make dist-go on that platform (or, in a checkout, make library-go)"
#endif

#include "lurcher.h"
*/
import "C"

import (
	"bytes"
	"time"
	"unsafe"
)

// NoTimeout leaves a call's time limit to the library's defaults.
const NoTimeout time.Duration = -1

// Outcome is how a call ended.
type Outcome struct {
	// Failed says that Data is an encoded error, and not the result.
	Failed bool
	Data   []byte
}

// ModelHash identifies the API that the library was built from.
func ModelHash() string { return C.GoString(C.lurcher_model_hash()) }

// Enqueue buffers an encoded message. It is not done if there is no room.
func Enqueue(producer uint64, message []byte) (outcome Outcome, done bool) {
	var out C.lurcher_buffer
	status := C.lurcher_enqueue(C.uint64_t(producer), pointer(message), C.size_t(len(message)), &out)
	return collect(status, &out)
}

// Take consumes the next messages of a run, unless the run is stale.
func Take(consumer, ticket uint64, count int) bool {
	return bool(C.lurcher_take(C.uint64_t(consumer), C.uint64_t(ticket), C.uint32_t(count)))
}

// Logs takes the encoded records that are waiting, if there are any.
func Logs() []byte {
	var out C.lurcher_buffer
	outcome, _ := collect(C.lurcher_logs(&out), &out)
	if outcome.Failed {
		return nil
	}
	return outcome.Data
}

// Release frees a handle without blocking. An object that is still open is closed in the background.
func Release(handle uint64) { C.lurcher_release(C.uint64_t(handle)) }

// OpenHandles counts the handles that were neither closed nor released.
func OpenHandles() int { return int(C.lurcher_open_handles()) }

// Queue runs calls and keeps their outcomes until it is drained.
type Queue uint64

// OpenQueue opens a queue that lasts as long as the process.
func OpenQueue() Queue { return Queue(C.lurcher_queue_open()) }

// Submit starts a call. Unless it is done at once or cancelled, Drain yields its outcome under id.
func (q Queue) Submit(id, handle uint64, operation uint32, arguments []byte, timeout time.Duration) (Outcome, bool) {
	var out C.lurcher_buffer
	status := C.lurcher_queue_submit(C.uint64_t(q), C.uint64_t(id), C.uint64_t(handle), C.uint32_t(operation),
		pointer(arguments), C.size_t(len(arguments)), C.int64_t(timeout), &out)
	return collect(status, &out)
}

// Cancel stops a call. False means that it had finished, and has an outcome.
func (q Queue) Cancel(id uint64) bool {
	return bool(C.lurcher_queue_cancel(C.uint64_t(q), C.uint64_t(id)))
}

// Drain waits for calls to finish, and lends their encoded outcomes to read, which must copy what it keeps.
func (q Queue) Drain(read func(completions []byte)) {
	var out C.lurcher_buffer
	if C.lurcher_queue_drain(C.uint64_t(q), C.int64_t(NoTimeout), &out) == C.LURCHER_STATUS_OK {
		read(view(&out))
	}
	C.lurcher_free(&out)
}

func collect(status uint32, out *C.lurcher_buffer) (outcome Outcome, done bool) {
	outcome.Failed = status == C.LURCHER_STATUS_ERROR
	if out.length > 0 {
		outcome.Data = bytes.Clone(view(out))
		C.lurcher_free(out)
	}
	return outcome, status != C.LURCHER_STATUS_PENDING
}

// view is valid until the buffer is freed.
func view(buffer *C.lurcher_buffer) []byte { return unsafe.Slice((*byte)(buffer.data), buffer.length) }

// pointer is safe to pass, since the library keeps no pointer after a function returns.
func pointer(data []byte) *C.uint8_t { return (*C.uint8_t)(unsafe.SliceData(data)) }

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

// The boundary between Lurcher's SDKs and its native library. It is internal: it may change in any release.
// C++ includes it inside `extern "C"`, so that PHP's FFI can read it as it is.

#ifndef LURCHER_H
#define LURCHER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How a function ended.
typedef enum lurcher_status {
  // The buffer holds the result.
  LURCHER_STATUS_OK = 0,
  // The buffer holds an `Error`.
  LURCHER_STATUS_ERROR = 1,
  // The work is not done yet. The buffer is empty.
  LURCHER_STATUS_PENDING = 2,
  // The call was cancelled, or the queue closed. The buffer is empty.
  LURCHER_STATUS_CANCELLED = 3,
} lurcher_status;

// Bytes that the caller owns until `lurcher_free`. When `length` is zero, `data` is null and needs no freeing.
typedef struct lurcher_buffer {
  uint8_t *data;
  size_t length;
  size_t capacity;
} lurcher_buffer;

// The hash of the model that this library was built from, as static text. An SDK refuses any but its own.
const char *lurcher_model_hash(void);

// Starts a blocking call, without blocking. On `PENDING` it stores a number in `call`, which must then go to
// `lurcher_wait` until the call ends, or to `lurcher_cancel`.
//
// # Safety
// `arguments` must be null or hold `length` bytes, and `call` and `out` must be writable.
enum lurcher_status lurcher_call(uint64_t handle,
                                 uint32_t operation,
                                 const uint8_t *arguments,
                                 size_t length,
                                 int64_t timeout,
                                 uint64_t *call,
                                 struct lurcher_buffer *out);

// Drives a blocking call on this thread for at most `slice`. `PENDING` means that the slice ended first.
//
// # Safety
// `out` must be writable.
enum lurcher_status lurcher_wait(uint64_t call, int64_t slice, struct lurcher_buffer *out);

// Cancels a blocking call, so that `lurcher_wait` returns `CANCELLED`. False if the call had already ended.
bool lurcher_cancel(uint64_t call);

// Opens a completion queue.
uint64_t lurcher_queue_open(void);

// Starts a call, without blocking. On `PENDING` the queue gets one completion with this `id`, perhaps before this
// returns. No two calls in a queue may have the same `id`.
//
// # Safety
// `arguments` must be null or hold `length` bytes, and `out` must be writable.
enum lurcher_status lurcher_queue_submit(uint64_t queue,
                                         uint64_t id,
                                         uint64_t handle,
                                         uint32_t operation,
                                         const uint8_t *arguments,
                                         size_t length,
                                         int64_t timeout,
                                         struct lurcher_buffer *out);

// Cancels a submitted call. True means that it has no completion; false that it had finished, and has one.
bool lurcher_queue_cancel(uint64_t queue, uint64_t id);

// Waits at most `patience` for completions, and takes them all as a list of `(id: u64, failed: bool, bytes)`.
// `PENDING` means that there were none, and `CANCELLED` that the queue is closed.
//
// # Safety
// `out` must be writable.
enum lurcher_status lurcher_queue_drain(uint64_t queue, int64_t patience, struct lurcher_buffer *out);

// Cancels a queue's calls, discards its completions and wakes its drainer.
void lurcher_queue_close(uint64_t queue);

// Buffers an encoded `Message`, without blocking. `PENDING` means that there was no room and nothing was done:
// pass the same bytes to the producer's `enqueue` operation, which waits.
//
// # Safety
// `message` must be null or hold `length` bytes, and `out` must be writable.
enum lurcher_status lurcher_enqueue(uint64_t producer,
                                    const uint8_t *message,
                                    size_t length,
                                    struct lurcher_buffer *out);

// Consumes the next `count` messages of the run that `peek` gave with this ticket, without blocking.
// False means that the run is stale: drop the rest of it and peek again.
bool lurcher_take(uint64_t consumer, uint64_t ticket, uint32_t count);

// Takes the records logged so far, as a list of `(level: u32, message: String)`. `PENDING` means none.
//
// # Safety
// `out` must be writable.
enum lurcher_status lurcher_logs(struct lurcher_buffer *out);

// Frees a handle, without blocking. An object that is still open is closed in the background, with a warning.
void lurcher_release(uint64_t handle);

// The number of handles that have been neither closed nor released.
uint64_t lurcher_open_handles(void);

// The exit hook: closes every open client within about `timeout`, or five seconds. Take the logs afterwards.
void lurcher_shutdown(int64_t timeout);

// Frees a buffer's bytes and leaves it empty.
//
// # Safety
// `buffer` must point to an empty buffer, or to one as this library filled it.
void lurcher_free(struct lurcher_buffer *buffer);

#endif  /* LURCHER_H */

package lurcher

import (
	"bytes"
	"fmt"
	"runtime"
	"sync"

	"lurcher.io/lurcher/internal/native"
)

// queue carries every call of the process. One goroutine waits in the library, and all others on a channel.
var queue = struct {
	native.Queue
	once sync.Once
	err  error

	lock    sync.Mutex
	lastID  uint64
	waiters map[uint64]chan native.Outcome
}{waiters: map[uint64]chan native.Outcome{}}

var idleWaiters = sync.Pool{New: func() any { return make(chan native.Outcome, 1) }}

func start() {
	if queue.err = checkLibrary(native.ModelHash()); queue.err == nil {
		queue.Queue = native.OpenQueue()
		logRounds.Store(newLogRound())
		go drain()
		go forwardLogs()
	}
}

func checkLibrary(hash string) error {
	if hash == modelHash {
		return nil
	}
	const text = "the Go code of lurcher.io/lurcher (%s) does not match its native library (%s); install the module again"
	return &Error{Kind: ErrInternal, Message: fmt.Sprintf(text, modelHash, hash)}
}

// expect gives an id for a call, and the channel on which its outcome will come.
func expect() (id uint64, waiter chan native.Outcome) {
	waiter = idleWaiters.Get().(chan native.Outcome)
	queue.lock.Lock()
	defer queue.lock.Unlock()
	queue.lastID++
	queue.waiters[queue.lastID] = waiter
	return queue.lastID, waiter
}

// forget is for a call that has no completion, or whose completion was received, so that its channel stays empty.
func forget(id uint64, waiter chan native.Outcome) {
	queue.lock.Lock()
	delete(queue.waiters, id)
	queue.lock.Unlock()
	idleWaiters.Put(waiter)
}

func drain() {
	for {
		queue.Drain(func(completions []byte) {
			d := decoder{data: completions}
			for range d.length() {
				complete(d.uint64(), native.Outcome{Failed: d.bool(), Data: bytes.Clone(d.bytes())})
			}
		})
		// The callers run now, instead of when the scheduler notices that this thread is blocked again.
		runtime.Gosched()
	}
}

func complete(id uint64, outcome native.Outcome) {
	queue.lock.Lock()
	waiter := queue.waiters[id]
	queue.lock.Unlock()
	if waiter != nil {
		waiter <- outcome
	}
}

package io.lurcher;

/** The native library's functions, usable in the class loader of a loaded {@link Engine}. Values cross in postcard form. */
final class Native {
    private Native() {}

    static native String modelHash();

    static native long openQueue();

    /** Starts a call, and returns a list of its completion if it is done at once. A negative timeout is none. */
    static native byte[] submit(
            long queue, long id, long handle, int operation, byte[] arguments, int length, long timeoutNanos);

    /** True if the call was stopped. Otherwise it had finished, and has a completion. */
    static native boolean cancel(long queue, long id);

    /** Waits for a list of completions. */
    static native byte[] drain(long queue);

    /** Returns null if the message was accepted, no bytes if the buffer is full, and otherwise an error. */
    static native byte[] enqueue(long producer, byte[] message, int length);

    /** Consumes messages of a peeked run. False means that the run is stale. */
    static native boolean take(long consumer, long ticket, int count);

    /** Frees a handle without blocking. An object that is still open is closed in the background. */
    static native void release(long handle);

    static native long openHandles();

    /** Closes every client within a few seconds, and returns the log records that nobody has collected. */
    static native byte[] shutdown();
}

package io.lurcher;

/**
 * The native library's functions, usable in the class loader of a loaded {@link Engine}. Values cross in postcard form.
 * Arguments are what is {@code staged}, then the {@code last} piece. Neither the address nor the length is checked.
 */
final class Native {
    private Native() {}

    static native String modelHash();

    /** Adds a piece to arguments in native memory, and returns their address. Zero begins new ones. */
    static native long stage(long staged, byte[] piece, int length);

    /** Frees staged arguments. */
    static native void unstage(long staged);

    /** Starts a call that this thread will {@link #finish}. Returns its number, or zero if it is done at once. */
    static native long start(long handle, int operation, long staged, byte[] last, int length, long timeoutNanos);

    /** Drives a call to its end, and returns the size of its reply, or -1 if {@link #interrupt} came first. */
    static native long finish(long call);

    /** Moves the reply of the call that this thread has finished into an array. True means that it is an error. */
    static native boolean collect(byte[] into);

    /** Cancels a started call from any thread, unless it has ended. */
    static native void interrupt(long call);

    static native long openQueue();

    /** Starts a call, and returns a list of its completion if it is done at once. A negative timeout is none. */
    static native byte[] submit(
            long queue, long id, long handle, int operation, long staged, byte[] last, int length, long timeoutNanos);

    /** True if the call was stopped. Otherwise it had finished, and has a completion. */
    static native boolean cancel(long queue, long id);

    /** Waits for a list of completions. */
    static native byte[] drain(long queue);

    /** Returns null if the message was accepted, no bytes if the buffer is full, and otherwise an error. */
    static native byte[] enqueue(long producer, long staged, byte[] last, int length);

    /** Consumes messages of a peeked run. False means that the run is stale. */
    static native boolean take(long consumer, long ticket, int count);

    /** Frees a handle without blocking. An object that is still open is closed in the background. */
    static native void release(long handle);

    static native long openHandles();

    /** Closes every client within a few seconds, and returns the log records that nobody has collected. */
    static native byte[] shutdown();
}

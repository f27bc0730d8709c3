package io.lurcher;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.spi.AbstractInterruptibleChannel;
import java.util.concurrent.ForkJoinWorkerThread;

/**
 * A thread's wait for its call inside the native library, which saves two hand-overs between threads. It is a channel
 * because that is how the JDK lets an interruption reach native code.
 */
final class NativeWait extends AbstractInterruptibleChannel {
    private static final MethodHandle IS_VIRTUAL = findIsVirtual();

    private final long call;

    private NativeWait(long call) {
        this.call = call;
    }

    /** A virtual thread would hold its carrier, and a fork-join pool would not know to add a thread. */
    static boolean suitsThisThread() {
        Thread thread = Thread.currentThread();
        try {
            return !(thread instanceof ForkJoinWorkerThread) && !(boolean) IS_VIRTUAL.invokeExact(thread);
        } catch (Throwable e) {
            throw CallQueue.unchecked(e);
        }
    }

    /** Gives the size of the reply to a started call. A reply that beats an interruption counts. */
    static long finish(long call) {
        long size = call == 0 ? CallQueue.finish(0) : new NativeWait(call).await();
        if (size < 0) {
            throw new LurcherInterruptedException();
        }
        return size;
    }

    @Override
    protected void implCloseChannel() {
        CallQueue.interrupt(call);
    }

    private long await() {
        long size = -1;
        try {
            try {
                begin();
                size = CallQueue.finish(call);
            } finally {
                end(true);
            }
            return size;
        } catch (AsynchronousCloseException interrupted) {
            return size;
        }
    }

    private static MethodHandle findIsVirtual() {
        try {
            return MethodHandles.publicLookup()
                    .findVirtual(Thread.class, "isVirtual", MethodType.methodType(boolean.class));
        } catch (ReflectiveOperationException beforeJava21) {
            return MethodHandles.empty(MethodType.methodType(boolean.class, Thread.class));
        }
    }
}

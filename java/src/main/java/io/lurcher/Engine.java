package io.lurcher;

import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The native library with the threads that last as long as it does, none of which runs application code.
 *
 * <p>One engine may serve many class loaders. So it uses only the classes that {@link EngineLoader} lists, takes and
 * gives only the JDK's types, and is called only through {@link CallQueue}.
 */
final class Engine {
    private static final Map<Long, CompletableFuture<ByteBuffer>> PENDING = new ConcurrentHashMap<>();
    private static final AtomicLong IDS = new AtomicLong();

    private static long queue;
    private static Cleaner cleaner;

    private Engine() {}

    /** Loads the library into this class's loader, and gives the hash of its API. */
    static String load(String path) {
        System.load(path);
        return Native.modelHash();
    }

    static void start() {
        queue = Native.openQueue();
        cleaner = Cleaner.create(work -> daemon("lurcher-cleaner", work));
        Logs.start();
        daemon("lurcher-replies", Engine::drain).start();
    }

    /** A thread that keeps neither the program alive nor anything of the thread that happened to start it. */
    static Thread daemon(String name, Runnable work) {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        Thread thread = new Thread(group, work, name, 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(Engine.class.getClassLoader());
        return thread;
    }

    /** Starts a call and returns its id. The reply is at the buffer's position: whether it failed, then its bytes. */
    static long submit(
            CompletableFuture<ByteBuffer> reply,
            long handle,
            int operation,
            long staged,
            byte[] last,
            int length,
            long nanos) {
        long id = IDS.incrementAndGet();
        PENDING.put(id, reply);
        byte[] done = Native.submit(queue, id, handle, operation, staged, last, length, nanos);
        if (done != null) {
            deliver(done);
        }
        return id;
    }

    static boolean cancel(long id) {
        return Native.cancel(queue, id) && PENDING.remove(id) != null;
    }

    static void releaseAfter(Object owner, long handle) {
        cleaner.register(owner, () -> Native.release(handle));
    }

    private static void drain() {
        while (true) {
            try {
                deliver(Native.drain(queue));
            } catch (RuntimeException | OutOfMemoryError e) {
                failAll(e);
            }
        }
    }

    private static void deliver(byte[] completions) {
        Cursor cursor = new Cursor(completions, 0);
        for (int left = cursor.length(); left > 0; left--) {
            CompletableFuture<ByteBuffer> reply = PENDING.remove(cursor.varint());
            ByteBuffer body = ByteBuffer.wrap(completions).position(cursor.position());
            cursor.bool();
            cursor.skipBytes();
            if (reply != null) {
                reply.complete(body);
            }
        }
    }

    /** Replies were lost and nobody knows whose, so any call might otherwise wait for ever. */
    private static void failAll(Throwable cause) {
        PENDING.forEach((id, reply) -> {
            Native.cancel(queue, id);
            PENDING.remove(id);
            reply.completeExceptionally(cause);
        });
    }
}

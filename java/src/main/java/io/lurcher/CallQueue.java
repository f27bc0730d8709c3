package io.lurcher;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;

/** The way to the {@link Engine}, which may be a class of another loader. */
final class CallQueue {
    private static volatile Class<?> engine;

    private CallQueue() {}

    /** One submission of a call. */
    record Request(long id, CompletableFuture<ByteBuffer> reply) {}

    /** Constants, so that the compiler makes direct calls of them. */
    private static final class Handles {
        static final MethodHandle SUBMIT = find(engine, Engine.class, "submit");
        static final MethodHandle CANCEL = find(engine, Engine.class, "cancel");
        static final MethodHandle RELEASE_AFTER = find(engine, Engine.class, "releaseAfter");
        static final MethodHandle STAGE = find(engine, Native.class, "stage");
        static final MethodHandle UNSTAGE = find(engine, Native.class, "unstage");
        static final MethodHandle START = find(engine, Native.class, "start");
        static final MethodHandle FINISH = find(engine, Native.class, "finish");
        static final MethodHandle COLLECT = find(engine, Native.class, "collect");
        static final MethodHandle INTERRUPT = find(engine, Native.class, "interrupt");
        static final MethodHandle ENQUEUE = find(engine, Native.class, "enqueue");
        static final MethodHandle TAKE = find(engine, Native.class, "take");
    }

    static Request submit(long handle, int operation, Encoder arguments, long nanos) {
        if (engine == null) {
            load();
        }
        CompletableFuture<ByteBuffer> reply = new CompletableFuture<>();
        try {
            long id = (long) Handles.SUBMIT.invokeExact(
                    reply, handle, operation, arguments.staged(), arguments.array(), arguments.size(), nanos);
            return new Request(id, reply);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** True if the request was stopped. Otherwise its reply has come or is about to, and must not be ignored. */
    static boolean cancel(Request request) {
        try {
            return (boolean) Handles.CANCEL.invokeExact(request.id());
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** Frees a handle once its owner is unreachable, even if the owner's class loader goes with it. */
    static void releaseAfter(Object owner, long handle) {
        try {
            Handles.RELEASE_AFTER.invokeExact(owner, handle);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** See {@link Native#stage}. */
    static long stage(long staged, byte[] piece, int length) {
        if (engine == null) {
            load();
        }
        try {
            return (long) Handles.STAGE.invokeExact(staged, piece, length);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** See {@link Native#unstage}. */
    static void unstage(long staged) {
        try {
            Handles.UNSTAGE.invokeExact(staged);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** See {@link Native#start}. */
    static long start(long handle, int operation, Encoder arguments, long nanos) {
        if (engine == null) {
            load();
        }
        try {
            return (long) Handles.START.invokeExact(
                    handle, operation, arguments.staged(), arguments.array(), arguments.size(), nanos);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** See {@link Native#finish}. */
    static long finish(long call) {
        try {
            return (long) Handles.FINISH.invokeExact(call);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** See {@link Native#collect}. */
    static boolean collect(byte[] into) {
        try {
            return (boolean) Handles.COLLECT.invokeExact(into);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** See {@link Native#interrupt}. */
    static void interrupt(long call) {
        try {
            Handles.INTERRUPT.invokeExact(call);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** See {@link Native#enqueue}. */
    static byte[] enqueue(long producer, Encoder message) {
        try {
            return (byte[]) Handles.ENQUEUE.invokeExact(producer, message.staged(), message.array(), message.size());
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** See {@link Native#take}. */
    static boolean take(long consumer, long ticket, int count) {
        try {
            return (boolean) Handles.TAKE.invokeExact(consumer, ticket, count);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** Calls a method of an engine's class where speed does not matter. */
    static Object invoke(Class<?> engine, String name, Object... arguments) {
        try {
            return find(engine, Engine.class, name).invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** Starts on first use and not in an initialiser, so that every attempt that fails says why. */
    private static synchronized void load() {
        if (engine == null) {
            engine = EngineLoader.engine(Library.find());
        }
    }

    /** A method of the class that stands for {@code type} in the loader of {@code engine}. */
    private static MethodHandle find(Class<?> engine, Class<?> type, String name) {
        try {
            Class<?> owner = Class.forName(type.getName(), true, engine.getClassLoader());
            Method method = Arrays.stream(owner.getDeclaredMethods())
                    .filter(it -> it.getName().equals(name))
                    .findAny()
                    .orElseThrow(() -> new NoSuchMethodException(name));
            method.setAccessible(true);
            CallQueue.class.getModule().addReads(owner.getModule());
            return MethodHandles.lookup().unreflect(method);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Lurcher's jar is incomplete; a shrinker must keep the package io.lurcher", e);
        }
    }

    /** For what a method handle throws, where its method declares no checked exception. */
    static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return (RuntimeException) thrown;
    }
}

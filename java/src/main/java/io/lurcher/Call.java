package io.lurcher;

import io.lurcher.CallQueue.Request;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** One call of a method, and the ways to run it. */
final class Call<T> {
    private final NativeObject receiver;
    private final int operation;
    private final Duration timeout;
    private final Consumer<Encoder> arguments;
    private final Function<Decoder, T> result;
    private final long began;

    /** The receiver is null for a free function, and the timeout for the default. A result must not keep its decoder. */
    Call(
            NativeObject receiver,
            int operation,
            Duration timeout,
            Consumer<Encoder> arguments,
            Function<Decoder, T> result) {
        this.receiver = receiver;
        this.operation = operation;
        this.timeout = timeout;
        this.arguments = arguments;
        this.result = result;
        began = timeout == null ? 0 : System.nanoTime();
    }

    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new LurcherInterruptedException();
        }
    }

    /** This call, with one more step for its result. The step is taken whenever the call succeeds. */
    <U> Call<U> then(Function<T, U> step) {
        return new Call<>(receiver, operation, timeout, arguments, result.andThen(step));
    }

    /** Runs a method that never waits, and so ignores interruption. */
    T now() {
        return finish(submit());
    }

    /** Blocks until the call ends or the thread is interrupted. A result that beats the interruption is returned. */
    T await() {
        T value;
        do {
            checkInterrupt();
            value = NativeWait.suitsThisThread() ? awaitNatively() : awaitQueued();
        } while (mustRepeat(value));
        return value;
    }

    CompletableFuture<T> future() {
        return CallFuture.start(this);
    }

    Request submit() {
        Encoder encoder = new Encoder(new byte[256]);
        try {
            arguments.accept(encoder);
            return CallQueue.submit(handle(), operation, encoder, nanosLeft());
        } finally {
            started(encoder);
        }
    }

    /** Decodes the reply of a request that has ended. An exception is made here to have the caller's stack. */
    T finish(Request request) {
        ByteBuffer reply;
        try {
            reply = request.reply().join();
        } catch (CompletionException e) {
            throw lost(e.getCause());
        }
        Decoder decoder = new Decoder(reply.array(), reply.position());
        boolean failed = decoder.bool();
        decoder.length();
        return decode(failed, decoder);
    }

    /** A read gives null if its messages went stale before they could be taken. */
    boolean mustRepeat(T value) {
        return value == null && operation == Operations.PEEK;
    }

    private T awaitQueued() {
        Request request = submit();
        if (interruptedBefore(request) && CallQueue.cancel(request)) {
            throw new LurcherInterruptedException();
        }
        return finish(request);
    }

    private T awaitNatively() {
        Encoder encoder = new Encoder(new byte[256]);
        long call;
        try {
            arguments.accept(encoder);
            call = CallQueue.start(handle(), operation, encoder, nanosLeft());
        } finally {
            started(encoder);
        }
        long size = NativeWait.finish(call);
        byte[] reply;
        try {
            reply = Spares.take(Math.toIntExact(size));
        } catch (ArithmeticException | OutOfMemoryError e) {
            throw lost(e);
        }
        T value = decode(CallQueue.collect(reply), new Decoder(reply));
        Spares.give(reply);
        return value;
    }

    private long handle() {
        return receiver == null ? 0 : receiver.handle;
    }

    /** Once a call has started, the library needs its arguments no more, and holds the receiver itself. */
    private void started(Encoder encoder) {
        encoder.release();
        Reference.reachabilityFence(receiver);
    }

    private T decode(boolean failed, Decoder decoder) {
        if (failed) {
            throw LurcherException.read(decoder);
        }
        return result.apply(decoder);
    }

    private static LurcherException lost(Throwable cause) {
        return (LurcherException) new OutcomeUnknownException("the reply was lost: " + cause).initCause(cause);
    }

    private long nanosLeft() {
        if (timeout == null) {
            return -1;
        }
        Encoder.check(!timeout.isNegative(), "timeout", timeout, "zero or more");
        return Math.max(0, TimeUnit.NANOSECONDS.convert(timeout) - (System.nanoTime() - began));
    }

    private static boolean interruptedBefore(Request request) {
        try {
            request.reply().get();
            return false;
        } catch (ExecutionException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}

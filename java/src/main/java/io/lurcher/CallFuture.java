package io.lurcher;

import io.lurcher.CallQueue.Request;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The future of a call. Ending it from outside, as {@code cancel} and {@code orTimeout} do, stops the call. If the call
 * has finished, its own outcome wins, because that may be a consumed message or the only report of lost ones.
 */
final class CallFuture<T> extends CompletableFuture<T> {
    /**
     * Runs continuations. It adds a thread for each one that blocks on Lurcher or on another future. Idle threads end
     * soon, because they keep this class loader.
     */
    static final Executor CALLBACKS = new ForkJoinPool(
            Math.max(4, Runtime.getRuntime().availableProcessors()),
            CallFuture::worker,
            null,
            true,
            0,
            Short.MAX_VALUE,
            1,
            null,
            1,
            TimeUnit.SECONDS);

    private final Call<T> call;

    /** Not {@code this}, which the application can lock. It guards the fields below, and no continuation holds it. */
    private final Object lock = new Object();

    private Request request;

    /** Completes this future. Null until the outcome is decided. */
    private BooleanSupplier ending;

    private CallFuture(Call<T> call) {
        this.call = call;
    }

    /** Submits the call on this thread, so that calls keep their order. */
    static <T> CompletableFuture<T> start(Call<T> call) {
        CallFuture<T> future = new CallFuture<>(call);
        future.decide(future::submit);
        return future.completeSoon();
    }

    /** The future of a call whose value was at hand. */
    static <T> CompletableFuture<T> of(T value) {
        CallFuture<T> future = new CallFuture<>(null);
        future.decide(() -> future.succeed(value));
        return future.completeSoon();
    }

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        return stop(() -> super.cancel(mayInterruptIfRunning)) || isCancelled();
    }

    @Override
    public boolean complete(T value) {
        return stop(() -> super.complete(value));
    }

    @Override
    public boolean completeExceptionally(Throwable failure) {
        Objects.requireNonNull(failure, "failure");
        return stop(() -> super.completeExceptionally(failure));
    }

    // A stage that is added to a finished future would run on the adding thread, so a loop of them could
    // overflow the stack.

    @Override
    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> action) {
        return thenApplyAsync(action, CALLBACKS);
    }

    @Override
    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) {
        return thenAcceptAsync(action, CALLBACKS);
    }

    @Override
    public CompletableFuture<Void> thenRun(Runnable action) {
        return thenRunAsync(action, CALLBACKS);
    }

    @Override
    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> action) {
        return thenComposeAsync(action, CALLBACKS);
    }

    @Override
    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
        return whenCompleteAsync(action, CALLBACKS);
    }

    @Override
    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> action) {
        return handleAsync(action, CALLBACKS);
    }

    /** Completes on the pool, so that stages of other kinds mostly run there too. */
    private CompletableFuture<T> completeSoon() {
        synchronized (lock) {
            if (ending != null) {
                CALLBACKS.execute(ending::getAsBoolean);
            }
        }
        return this;
    }

    private void submit() {
        Request submitted = call.submit();
        request = submitted;
        submitted.reply().whenCompleteAsync((reply, failure) -> replied(submitted), CALLBACKS);
    }

    private void replied(Request replied) {
        BooleanSupplier decided = decide(() -> {
            if (request == replied) {
                finish();
            }
        });
        if (decided != null) {
            decided.getAsBoolean();
        }
    }

    private void finish() {
        T value = call.finish(request);
        if (call.mustRepeat(value)) {
            submit();
        } else {
            succeed(value);
        }
    }

    private void succeed(T value) {
        ending = () -> super.complete(value);
    }

    /** Ends the future with {@code instead} and returns true, unless the call's own outcome is there to end it. */
    private boolean stop(BooleanSupplier instead) {
        BooleanSupplier decided;
        do {
            decided = decide(() -> {
                if (CallQueue.cancel(request)) {
                    ending = instead;
                } else {
                    finish();
                }
            });
        } while (decided == null);
        decided.getAsBoolean();
        return decided == instead;
    }

    /** Takes a step unless the outcome is decided, and returns the ending if there now is one. */
    private BooleanSupplier decide(Runnable step) {
        synchronized (lock) {
            try {
                if (ending == null) {
                    step.run();
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                ending = () -> super.completeExceptionally(e);
            }
            return ending;
        }
    }

    private static ForkJoinWorkerThread worker(ForkJoinPool pool) {
        ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(pool);
        thread.setName("lurcher-callbacks");
        thread.setContextClassLoader(CallFuture.class.getClassLoader());
        return thread;
    }
}

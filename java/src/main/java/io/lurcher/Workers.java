package io.lurcher;

import io.lurcher.CallQueue.Request;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Runs a processor's handler. A worker is a chain of calls, and has a thread only while it has items. */
final class Workers {
    private static final long IDLE_THREAD_SECONDS = 5;
    private static final long PAUSE_AFTER_REFUSAL_MILLIS = 50;

    /** Whose handler this thread is in. */
    private static final ThreadLocal<Workers> CURRENT = new ThreadLocal<>();

    private final Client client;
    private final Processor processor;
    private final BatchHandler handler;
    private final Executor executor;
    private final AtomicLong alive = new AtomicLong();
    private final AtomicBoolean wasRefused = new AtomicBoolean();
    private final long most;

    private Workers(Client client, Processor processor, BatchHandler handler, Executor executor, Decoder limits) {
        this.client = client;
        this.processor = processor;
        this.handler = handler;
        this.executor = executor;
        alive.set(limits.u32());
        most = limits.u32();
    }

    /** What starts the workers of a processor that has just opened. The executor may be null. */
    static UnaryOperator<Processor> single(Client client, WorkHandler handler, Executor executor) {
        Objects.requireNonNull(handler, "handler");
        return starter(client, items -> handler.handle(items.get(0)), false, executor);
    }

    static UnaryOperator<Processor> batches(Client client, BatchHandler handler, Executor executor) {
        return starter(client, Objects.requireNonNull(handler, "handler"), true, executor);
    }

    /** The processor that would wait for this very thread if {@code object} were closed, or null. */
    static Processor heldUpByThisThread(NativeObject object) {
        Workers current = CURRENT.get();
        return current != null && (object == current.processor || object == current.client) ? current.processor : null;
    }

    static void checkMayAwait(Processor processor) {
        if (heldUpByThisThread(processor) != null) {
            throw new ConflictException("a handler cannot wait for its own processor to stop; call stop() instead");
        }
    }

    private static UnaryOperator<Processor> starter(
            Client client, BatchHandler handler, boolean batches, Executor given) {
        Executor executor =
                given != null ? given : new OwnThreads(Thread.currentThread().getContextClassLoader());
        return processor -> {
            Function<Decoder, Workers> attached = limits -> new Workers(client, processor, handler, executor, limits);
            Workers workers = new Call<>(processor, Operations.ATTACH, null, out -> out.bool(batches), attached).now();
            for (long left = workers.alive.get(); left > 0; left--) {
                workers.advance(List.of());
            }
            return processor;
        };
    }

    /** Settles a worker's items, and gives its next ones to the executor when they come. */
    private void advance(List<WorkItem> done) {
        guarded(() -> {
            Call<List<WorkItem>> call = work(done, most);
            dispatchLater(call, call.submit());
        });
    }

    /** An executor may run its task on the spot, so it is never called on the thread that collects replies. */
    private void dispatchLater(Call<List<WorkItem>> call, Request request) {
        request.reply()
                .whenCompleteAsync(
                        (reply, failure) -> guarded(() -> dispatch(call.finish(request))), CallFuture.CALLBACKS);
    }

    private void dispatch(List<WorkItem> items) {
        if (items == null) {
            end();
            return;
        }
        try {
            executor.execute(() -> guarded(() -> run(items)));
        } catch (RuntimeException | OutOfMemoryError e) {
            refused(items, e);
        }
    }

    /** Keeps a thread of its own while there are items. A shared one goes back to the tasks that wait for it. */
    private void run(List<WorkItem> first) {
        boolean isOwn = executor instanceof OwnThreads;
        // They may have waited in the executor's queue until after their processor closed.
        if (!isOwn && first.stream().allMatch(WorkItem::isCancelled)) {
            addToAll(first, Effect.UNSTARTED.alone());
            advance(first);
            return;
        }
        List<WorkItem> items = first;
        while (items != null && handle(items)) {
            Call<List<WorkItem>> call = work(items, most);
            Request request = call.submit();
            if (!isOwn || !request.reply().isDone()) {
                dispatchLater(call, request);
                return;
            }
            items = call.finish(request);
        }
        end();
    }

    /** Calls the handler. False means that it was interrupted, so the items are settled and the processor stops. */
    private boolean handle(List<WorkItem> items) {
        Workers outer = CURRENT.get();
        CURRENT.set(this);
        try {
            handler.handle(items);
        } catch (Throwable thrown) {
            addToAll(items, Effect.THREW.because(describe(thrown)));
            if (thrown instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
        } finally {
            CURRENT.set(outer);
        }
        if (!Thread.currentThread().isInterrupted()) {
            return true;
        }
        Processing.stop(processor);
        work(items, 0).now();
        Logs.log(Level.WARNING, "a processor stops because its handler's thread was interrupted");
        return false;
    }

    /** A full executor only delays the items, and uses none of their attempts. Any other refusal is for good. */
    private void refused(List<WorkItem> items, Throwable refusal) {
        boolean isShutDown = executor instanceof ExecutorService service && service.isShutdown();
        if (isShutDown || !(refusal instanceof RejectedExecutionException)) {
            String why = isShutDown ? "has been shut down" : "failed: " + refusal;
            addToAll(items, Effect.FAIL.because("the handler's executor " + why));
            advance(items);
            return;
        }
        addToAll(items, Effect.UNSTARTED.alone());
        work(items, 0).now();
        CompletableFuture.delayedExecutor(PAUSE_AFTER_REFUSAL_MILLIS, TimeUnit.MILLISECONDS, CallFuture.CALLBACKS)
                .execute(() -> advance(List.of()));
        if (!wasRefused.getAndSet(true)) {
            Logs.log(Level.WARNING, "a processor's executor refuses work, which is offered again: " + refusal);
        }
    }

    /** Hands in results and takes up to {@code count} items. Null means that there will be no more. */
    private Call<List<WorkItem>> work(List<WorkItem> done, long count) {
        return new Call<>(
                processor,
                Operations.WORK,
                null,
                encoder -> {
                    encoder.list(done, item -> item.writeResult(encoder));
                    encoder.varint(count);
                },
                decoder -> decoder.bool() ? decoder.list(() -> new WorkItem(processor, decoder)) : null);
    }

    /** A worker that breaks may hold items that nobody will settle, so the processor must not go on without it. */
    private void guarded(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | Error e) {
            end();
            processor.shutdownAsync();
            Logs.log(Level.ERROR, "a processor stops because one of its workers failed: " + describe(e));
        }
    }

    private void end() {
        if (alive.decrementAndGet() == 0 && executor instanceof OwnThreads own) {
            own.shutdown();
        }
    }

    private static void addToAll(List<WorkItem> items, Encoder effect) {
        items.forEach(item -> item.add(effect));
    }

    private static String describe(Throwable thrown) {
        StringWriter text = new StringWriter();
        try {
            thrown.printStackTrace(new PrintWriter(text));
            return text.toString().stripTrailing();
        } catch (RuntimeException | StackOverflowError e) {
            return thrown.getClass().getName() + ", whose message could not be read";
        }
    }

    /** The default executor. The number of workers is what bounds it. */
    private static final class OwnThreads extends ThreadPoolExecutor {
        OwnThreads(ClassLoader context) {
            super(0, Integer.MAX_VALUE, IDLE_THREAD_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                Thread thread = Engine.daemon("lurcher-handler", work);
                thread.setContextClassLoader(context);
                return thread;
            });
        }
    }
}

package io.lurcher;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The reading methods of {@link Consumer}. */
abstract class ConsumerBase extends NativeObject implements Iterable<ReceivedMessage> {
    private static final ReceivedMessage[] NONE = {};

    private final Object lock = new Object();

    /** Peeked messages, of which those from {@link #position} on are not consumed yet. */
    private ReceivedMessage[] run = NONE;

    private int position;
    private long ticket;

    ConsumerBase(long handle) {
        super(handle);
    }

    /** Waits for the next message for as long as it takes. Empty is the end that {@code stopAtEnd} asked for. */
    public Optional<ReceivedMessage> next() {
        return next(null);
    }

    /** Like {@link #next()}, but throws {@link LurcherTimeoutException} if no message comes in time. */
    public Optional<ReceivedMessage> next(Duration timeout) {
        return read(this::takeOne, timeout);
    }

    /** Like {@link #next()}, without blocking. A read that is cancelled consumes nothing. */
    public CompletableFuture<Optional<ReceivedMessage>> nextAsync() {
        return nextAsync(null);
    }

    /** Like {@link #next(Duration)}, without blocking. A read that is cancelled consumes nothing. */
    public CompletableFuture<Optional<ReceivedMessage>> nextAsync(Duration timeout) {
        return readAsync(this::takeOne, timeout);
    }

    /** Waits for the next messages: at least one, all from one partition. Otherwise like {@link #next()}. */
    public Optional<List<ReceivedMessage>> nextBatch() {
        return nextBatch(null);
    }

    /** Like {@link #nextBatch()}, but throws {@link LurcherTimeoutException} if no message comes in time. */
    public Optional<List<ReceivedMessage>> nextBatch(Duration timeout) {
        return read(this::takeAll, timeout);
    }

    /** Like {@link #nextBatch()}, without blocking. A read that is cancelled consumes nothing. */
    public CompletableFuture<Optional<List<ReceivedMessage>>> nextBatchAsync() {
        return nextBatchAsync(null);
    }

    /** Like {@link #nextBatch(Duration)}, without blocking. A read that is cancelled consumes nothing. */
    public CompletableFuture<Optional<List<ReceivedMessage>>> nextBatchAsync(Duration timeout) {
        return readAsync(this::takeAll, timeout);
    }

    /** The results of {@link #next()}. It is {@code hasNext} that waits for a message and consumes it. */
    @Override
    public Iterator<ReceivedMessage> iterator() {
        return Spliterators.iterator(spliterator());
    }

    @Override
    public Spliterator<ReceivedMessage> spliterator() {
        return new Reads<>(this::next);
    }

    /** The results of {@link #next()}. A stage that buffers, such as {@code sorted}, asks ahead of the handling. */
    public Stream<ReceivedMessage> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /** The results of {@link #nextBatch()}. */
    public Iterable<List<ReceivedMessage>> batches() {
        return () -> Spliterators.iterator(new Reads<>(this::nextBatch));
    }

    private <T> Optional<T> read(Supplier<T> take, Duration timeout) {
        Call.checkInterrupt();
        T taken = take.get();
        return taken != null ? Optional.of(taken) : peek(take, timeout).await();
    }

    private <T> CompletableFuture<Optional<T>> readAsync(Supplier<T> take, Duration timeout) {
        T taken = take.get();
        return taken != null
                ? CallFuture.of(Optional.of(taken))
                : peek(take, timeout).future();
    }

    private <T> Call<Optional<T>> peek(Supplier<T> take, Duration timeout) {
        return new Call<>(this, Operations.PEEK, timeout, encoder -> {}, decoder -> {
            if (!decoder.bool()) {
                return Optional.empty();
            }
            synchronized (lock) {
                run = NONE;
                position = 0;
                ticket = decoder.u64();
                run = readRun(decoder);
                T taken = take.get();
                return taken == null ? null : Optional.of(taken);
            }
        });
    }

    private static ReceivedMessage[] readRun(Decoder decoder) {
        ReceivedMessage[] messages = new ReceivedMessage[decoder.length()];
        for (int i = 0; i < messages.length; i++) {
            messages[i] = ReceivedMessage.read(decoder);
        }
        return messages;
    }

    private ReceivedMessage takeOne() {
        synchronized (lock) {
            return take(1) ? run[position - 1] : null;
        }
    }

    private List<ReceivedMessage> takeAll() {
        synchronized (lock) {
            int first = position;
            return take(run.length - first)
                    ? Collections.unmodifiableList(Arrays.asList(Arrays.copyOfRange(run, first, position)))
                    : null;
        }
    }

    /** Consumes messages of the run, or drops it if it is used up or stale. */
    private boolean take(int count) {
        if (position < run.length && CallQueue.take(handle, ticket, count)) {
            position += count;
            return true;
        }
        run = NONE;
        position = 0;
        return false;
    }
}

package io.lurcher;

import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The results of a call, until one is empty. Never splits, since reading ahead would mark messages as handled. */
record Reads<T>(Supplier<Optional<T>> next) implements Spliterator<T> {
    /** An iteration for which a close is the end, and no error. */
    static <T> Iterable<T> untilClosed(Supplier<Optional<T>> next) {
        return () -> Spliterators.iterator(new Reads<T>(() -> {
            try {
                return next.get();
            } catch (ClosedException e) {
                return Optional.empty();
            }
        }));
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        Optional<T> read = next.get();
        read.ifPresent(action);
        return read.isPresent();
    }

    @Override
    public Spliterator<T> trySplit() {
        return null;
    }

    @Override
    public long estimateSize() {
        return Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
        return ORDERED | NONNULL;
    }
}

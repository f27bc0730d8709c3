package io.lurcher;

import java.util.concurrent.atomic.AtomicReferenceArray;

/** A few large arrays that replies use in turn, since a fresh one costs more to clear and collect than to fill. */
final class Spares {
    private static final int SMALLEST = 8 << 10;
    private static final int LARGEST = 4 << 20;
    private static final AtomicReferenceArray<byte[]> SLOTS = new AtomicReferenceArray<>(4);

    private Spares() {}

    /** An array of at least this size, with any content. */
    static byte[] take(int size) {
        if (size < SMALLEST || size > LARGEST) {
            return new byte[size];
        }
        for (int slot = 0; slot < SLOTS.length(); slot++) {
            byte[] spare = SLOTS.get(slot);
            if (spare != null && spare.length >= size && SLOTS.compareAndSet(slot, spare, null)) {
                return spare;
            }
        }
        return new byte[Integer.highestOneBit(size - 1) << 1];
    }

    /** Offers an array that nothing refers to any more. It takes the place of a smaller one, or of none. */
    static void give(byte[] array) {
        if (array.length < SMALLEST || array.length > LARGEST) {
            return;
        }
        for (int slot = 0; slot < SLOTS.length(); slot++) {
            byte[] spare = SLOTS.get(slot);
            if ((spare == null || spare.length < array.length) && SLOTS.compareAndSet(slot, spare, array)) {
                return;
            }
        }
    }
}

package io.lurcher;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Writes values in postcard form. One that does not fit its type is refused, under the name that comes with it. */
final class Encoder {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    /** Small enough to stay in the processor's nearest cache. */
    private static final int PIECE = 8 << 10;

    private final boolean stages;
    private byte[] array;
    private int size;

    /** The address of what was written before the array's content, or zero. */
    private long staged;

    private long stagedSize;

    /** Keeps everything in its array. */
    Encoder() {
        stages = false;
        array = new byte[128];
    }

    /**
     * For a call's arguments. It begins in {@code scratch}, and moves large ones to native memory piece by piece, so it
     * must be {@linkplain #release released}.
     */
    Encoder(byte[] scratch) {
        stages = true;
        array = scratch;
    }

    static void check(boolean valid, String name, Object value, String range) {
        if (!valid) {
            throw new InvalidArgumentException(name + " is " + value + ", and must be " + range);
        }
    }

    long staged() {
        return staged;
    }

    void release() {
        long address = staged;
        if (address != 0) {
            staged = 0;
            CallQueue.unstage(address);
        }
    }

    byte[] array() {
        return array;
    }

    int size() {
        return size;
    }

    void bool(boolean value) {
        i8((byte) (value ? 1 : 0));
    }

    void u8(int value, String name) {
        fixed(unsigned(value, 0xff, name), 1);
    }

    void u16(int value, String name) {
        varint(unsigned(value, 0xffff, name));
    }

    void u32(long value, String name) {
        varint(unsigned(value, 0xffff_ffffL, name));
    }

    void u64(long value, String name) {
        varint(unsigned(value, Long.MAX_VALUE, name));
    }

    void bigU64(BigInteger value, String name) {
        check(value.signum() >= 0 && value.bitLength() <= 64, name, value, "from 0 to 2^64 - 1");
        varint(value.longValue());
    }

    void u128(BigInteger value, String name) {
        check(value.signum() >= 0 && value.bitLength() <= 128, name, value, "from 0 to 2^128 - 1");
        BigInteger rest = value;
        for (; rest.bitLength() > 7; rest = rest.shiftRight(7)) {
            fixed(rest.intValue() | 0x80, 1);
        }
        fixed(rest.intValue(), 1);
    }

    void i8(byte value) {
        reserve(1);
        array[size++] = value;
    }

    void i16(short value) {
        i64(value);
    }

    void i32(int value) {
        i64(value);
    }

    void i64(long value) {
        varint(value << 1 ^ value >> 63);
    }

    void i128(BigInteger value, String name) {
        check(value.bitLength() < 128, name, value, "from -2^127 to 2^127 - 1");
        u128(value.shiftLeft(1).xor(value.shiftRight(127)), name);
    }

    void f32(float value) {
        fixed(Float.floatToRawIntBits(value), 4);
    }

    void f64(double value) {
        fixed(Double.doubleToRawLongBits(value), 8);
    }

    void string(String value, String name) {
        bytes(Utf8.encode(value, name));
    }

    void bytes(byte[] value) {
        varint(value.length);
        append(value, value.length);
    }

    /** Writes what another has encoded. */
    void append(Encoder other) {
        append(other.array, other.size);
    }

    void duration(Duration value, String name) {
        check(!value.isNegative(), name, value, "zero or more");
        varint(value.getSeconds());
        varint(value.getNano());
    }

    void time(Instant value, String name) {
        check(value.getEpochSecond() >= 0, name, value, "in 1970 or later");
        varint(value.getEpochSecond());
        varint(value.getNano());
    }

    void messageId(UUID value) {
        fixed(value.getLeastSignificantBits(), 8);
        fixed(value.getMostSignificantBits(), 8);
    }

    void headers(Headers value) {
        if (value.isEmpty()) {
            i8((byte) 0);
        } else {
            list(value.asList(), header -> header.write(this));
        }
    }

    /** Writes whether there is a value, and returns the same. */
    boolean present(Object value) {
        bool(value != null);
        return value != null;
    }

    <T> void list(List<T> items, Consumer<T> write) {
        varint(items.size());
        items.forEach(write);
    }

    <K, V> void map(Map<K, V> entries, BiConsumer<K, V> write) {
        varint(entries.size());
        entries.forEach(write);
    }

    /** Writes all 64 bits as an unsigned number. */
    void varint(long value) {
        reserve(10);
        long rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            array[size++] = (byte) (rest | 0x80);
        }
        array[size++] = (byte) rest;
    }

    private static long unsigned(long value, long most, String name) {
        if (value < 0 || value > most) {
            check(false, name, value, "from 0 to " + most);
        }
        return value;
    }

    private void append(byte[] bytes, int count) {
        if (stages && count > PIECE / 2) {
            stageArray();
            stage(bytes, count);
            return;
        }
        reserve(count);
        System.arraycopy(bytes, 0, array, size, count);
        size += count;
    }

    private void fixed(long bits, int count) {
        reserve(count);
        for (int i = 0; i < count; i++) {
            array[size++] = (byte) (bits >>> 8 * i);
        }
    }

    private void reserve(int count) {
        if (count > array.length - size) {
            makeRoom(count);
        }
    }

    private void makeRoom(int count) {
        if (stages && array.length >= PIECE) {
            stageArray();
            return;
        }
        long needed = (long) size + count;
        checkSize(needed);
        // The slack keeps the fields after a large payload from doubling the array.
        long ample = Math.max(needed + 512, stages && size > PIECE / 16 ? PIECE : 2L * array.length);
        array = Arrays.copyOf(array, (int) Math.min(ample, LARGEST_ARRAY));
    }

    private void stageArray() {
        stage(array, size);
        size = 0;
    }

    private void stage(byte[] bytes, int count) {
        stagedSize += count;
        checkSize(stagedSize);
        staged = CallQueue.stage(staged, bytes, count);
    }

    private static void checkSize(long size) {
        if (size > LARGEST_ARRAY) {
            check(false, "the size of the arguments", size, "under 2 GiB");
        }
    }
}

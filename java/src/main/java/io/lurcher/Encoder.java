package io.lurcher;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Writes values in postcard form. One that does not fit its type is refused, under the name that comes with it. */
final class Encoder {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final IntFunction<byte[]> larger;
    private byte[] array;
    private int size;

    Encoder() {
        this(new byte[128], byte[]::new);
    }

    /** Writes into {@code first} for as long as that is large enough, and then into what {@code larger} gives. */
    Encoder(byte[] first, IntFunction<byte[]> larger) {
        this.larger = larger;
        array = first;
    }

    static void check(boolean valid, String name, Object value, String range) {
        if (!valid) {
            throw new InvalidArgumentException(name + " is " + value + ", and must be " + range);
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
            grow((long) size + count);
        }
    }

    private void grow(long needed) {
        check(needed <= LARGEST_ARRAY, "the size of the arguments", needed, "under 2 GiB");
        // The slack keeps the fields after a large payload from doubling the array.
        byte[] grown = larger.apply((int) Math.min(Math.max(needed + 512, 2L * array.length), LARGEST_ARRAY));
        System.arraycopy(array, 0, grown, 0, size);
        array = grown;
    }
}

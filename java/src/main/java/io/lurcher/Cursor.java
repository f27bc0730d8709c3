package io.lurcher;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads the simplest postcard values. It is the part of {@link Decoder} that the {@link Engine} needs. */
class Cursor {
    private final byte[] array;
    private int position;

    Cursor(byte[] array, int position) {
        this.array = array;
        this.position = position;
    }

    final int position() {
        return position;
    }

    /** Passes over a run of bytes, and returns where it began. */
    final int skipBytes() {
        int length = length();
        position += length;
        return position - length;
    }

    /** A count, or the index of a variant. */
    final int length() {
        return Math.toIntExact(varint());
    }

    final boolean bool() {
        return i8() != 0;
    }

    final byte i8() {
        return array[position++];
    }

    final String string() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    final byte[] bytes() {
        int start = skipBytes();
        return Arrays.copyOfRange(array, start, position);
    }

    final long varint() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = i8();
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}

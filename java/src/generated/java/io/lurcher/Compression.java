// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.Objects;

/**
 * How a server is asked to compress a topic's messages.
 *
 * <p>A server may report a value that has no constant here.
 */
public final class Compression {
    /** Not at all. */
    public static final Compression NONE = new Compression("none");

    /** With gzip. */
    public static final Compression GZIP = new Compression("gzip");

    private static final List<Compression> KNOWN = List.of(NONE, GZIP);

    private final String name;

    private Compression(String name) {
        this.name = name;
    }

    /** The value that a server spells like this. A known name gives its constant. */
    public static Compression of(String name) {
        Compression value = new Compression(Objects.requireNonNull(name, "name"));
        return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;
    }

    /** The value as a server spells it. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Compression that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    void write(Encoder encoder) {
        int index = KNOWN.indexOf(this);
        encoder.varint(index < 0 ? KNOWN.size() : index);
        if (index < 0) {
            encoder.string(name, "Compression");
        }
    }

    static Compression read(Decoder decoder) {
        int index = decoder.length();
        return index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());
    }
}

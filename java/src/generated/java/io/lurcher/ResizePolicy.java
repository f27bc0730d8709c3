// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.Objects;

/**
 * Whether a topic's number of partitions may change.
 *
 * <p>A server may report a value that has no constant here.
 */
public final class ResizePolicy {
    /** It may. */
    public static final ResizePolicy MUTABLE = new ResizePolicy("mutable");

    /** It may not, so each key keeps its partition for good. */
    public static final ResizePolicy FIXED = new ResizePolicy("fixed");

    private static final List<ResizePolicy> KNOWN = List.of(MUTABLE, FIXED);

    private final String name;

    private ResizePolicy(String name) {
        this.name = name;
    }

    /** The value that a server spells like this. A known name gives its constant. */
    public static ResizePolicy of(String name) {
        ResizePolicy value = new ResizePolicy(Objects.requireNonNull(name, "name"));
        return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;
    }

    /** The value as a server spells it. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ResizePolicy that && name.equals(that.name);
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
            encoder.string(name, "ResizePolicy");
        }
    }

    static ResizePolicy read(Decoder decoder) {
        int index = decoder.length();
        return index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());
    }
}

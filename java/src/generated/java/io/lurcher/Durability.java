// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.Objects;

/**
 * When the server acknowledges a write.
 *
 * <p>A server may report a value that has no constant here.
 */
public final class Durability {
    /** Once a quorum of nodes has it, perhaps only in memory. */
    public static final Durability REPLICATED = new Durability("replicated");

    /** Once a quorum of nodes has it on stable storage, so that it survives a loss of power. */
    public static final Durability PERSISTED = new Durability("persisted");

    private static final List<Durability> KNOWN = List.of(REPLICATED, PERSISTED);

    private final String name;

    private Durability(String name) {
        this.name = name;
    }

    /** The value that a server spells like this. A known name gives its constant. */
    public static Durability of(String name) {
        Durability value = new Durability(Objects.requireNonNull(name, "name"));
        return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;
    }

    /** The value as a server spells it. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Durability that && name.equals(that.name);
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
            encoder.string(name, "Durability");
        }
    }

    static Durability read(Decoder decoder) {
        int index = decoder.length();
        return index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());
    }
}

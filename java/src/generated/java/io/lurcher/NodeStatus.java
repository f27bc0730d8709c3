// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.Objects;

/**
 * How a node is doing, as far as the one that was asked knows.
 *
 * <p>A server may report a value that has no constant here.
 */
public final class NodeStatus {
    /** It serves clients. */
    public static final NodeStatus HEALTHY = new NodeStatus("healthy");

    /** It is starting. */
    public static final NodeStatus STARTING = new NodeStatus("starting");

    /** It is stopping. */
    public static final NodeStatus STOPPING = new NodeStatus("stopping");

    /** It cannot be reached. */
    public static final NodeStatus UNREACHABLE = new NodeStatus("unreachable");

    /** It was taken out of service. */
    public static final NodeStatus MAINTENANCE = new NodeStatus("maintenance");

    private static final List<NodeStatus> KNOWN = List.of(HEALTHY, STARTING, STOPPING, UNREACHABLE, MAINTENANCE);

    private final String name;

    private NodeStatus(String name) {
        this.name = name;
    }

    /** The value that a server spells like this. A known name gives its constant. */
    public static NodeStatus of(String name) {
        NodeStatus value = new NodeStatus(Objects.requireNonNull(name, "name"));
        return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;
    }

    /** The value as a server spells it. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NodeStatus that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    static NodeStatus read(Decoder decoder) {
        int index = decoder.length();
        return index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());
    }
}

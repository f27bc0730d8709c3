// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.Objects;

/**
 * What a node is to its cluster.
 *
 * <p>A server may report a value that has no constant here.
 */
public final class NodeRole {
    /** It takes the changes to streams, topics and users. */
    public static final NodeRole LEADER = new NodeRole("leader");

    /** It follows the leader. */
    public static final NodeRole FOLLOWER = new NodeRole("follower");

    private static final List<NodeRole> KNOWN = List.of(LEADER, FOLLOWER);

    private final String name;

    private NodeRole(String name) {
        this.name = name;
    }

    /** The value that a server spells like this. A known name gives its constant. */
    public static NodeRole of(String name) {
        NodeRole value = new NodeRole(Objects.requireNonNull(name, "name"));
        return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;
    }

    /** The value as a server spells it. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NodeRole that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    static NodeRole read(Decoder decoder) {
        int index = decoder.length();
        return index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());
    }
}

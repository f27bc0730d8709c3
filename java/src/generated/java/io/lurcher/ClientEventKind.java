// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.Objects;

/**
 * What happened to a client.
 *
 * <p>A server may report a value that has no constant here.
 */
public final class ClientEventKind {
    /** The client logged in, on connecting or at a call to log in. */
    public static final ClientEventKind CONNECTED = new ClientEventKind("connected");

    /** A connection was lost, and is being opened again. */
    public static final ClientEventKind CONNECTION_LOST = new ClientEventKind("connection_lost");

    /** A connection that was lost is back. */
    public static final ClientEventKind LOGGED_IN_AGAIN = new ClientEventKind("logged_in_again");

    /** The login was refused or the retries are used up. Nothing is tried until the next call to log in. */
    public static final ClientEventKind GAVE_UP = new ClientEventKind("gave_up");

    /** Another node leads the cluster. */
    public static final ClientEventKind LEADER_CHANGED = new ClientEventKind("leader_changed");

    /** A consumer or processor gained partitions. */
    public static final ClientEventKind PARTITIONS_ASSIGNED = new ClientEventKind("partitions_assigned");

    /** A consumer or processor lost partitions. It may still finish what it has fetched of them. */
    public static final ClientEventKind PARTITIONS_REVOKED = new ClientEventKind("partitions_revoked");

    /** A spool cannot send or cannot write, and keeps trying. */
    public static final ClientEventKind SPOOL_BLOCKED = new ClientEventKind("spool_blocked");

    /** A spool set messages aside that the server can never accept. */
    public static final ClientEventKind SPOOL_REJECTED = new ClientEventKind("spool_rejected");

    /** Older events were dropped, because nobody asked for them in time. */
    public static final ClientEventKind EVENTS_DROPPED = new ClientEventKind("events_dropped");

    private static final List<ClientEventKind> KNOWN = List.of(
            CONNECTED,
            CONNECTION_LOST,
            LOGGED_IN_AGAIN,
            GAVE_UP,
            LEADER_CHANGED,
            PARTITIONS_ASSIGNED,
            PARTITIONS_REVOKED,
            SPOOL_BLOCKED,
            SPOOL_REJECTED,
            EVENTS_DROPPED);

    private final String name;

    private ClientEventKind(String name) {
        this.name = name;
    }

    /** The value that a server spells like this. A known name gives its constant. */
    public static ClientEventKind of(String name) {
        ClientEventKind value = new ClientEventKind(Objects.requireNonNull(name, "name"));
        return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;
    }

    /** The value as a server spells it. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ClientEventKind that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    static ClientEventKind read(Decoder decoder) {
        int index = decoder.length();
        return index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());
    }
}

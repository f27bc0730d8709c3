// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.Objects;

/**
 * How a client reaches a server.
 *
 * <p>A server may report a value that has no constant here.
 */
public final class Transport {
    /** TCP, with or without TLS. */
    public static final Transport TCP = new Transport("tcp");

    /** QUIC. */
    public static final Transport QUIC = new Transport("quic");

    /** HTTP. */
    public static final Transport HTTP = new Transport("http");

    /** WebSocket, with or without TLS. */
    public static final Transport WEBSOCKET = new Transport("websocket");

    private static final List<Transport> KNOWN = List.of(TCP, QUIC, HTTP, WEBSOCKET);

    private final String name;

    private Transport(String name) {
        this.name = name;
    }

    /** The value that a server spells like this. A known name gives its constant. */
    public static Transport of(String name) {
        Transport value = new Transport(Objects.requireNonNull(name, "name"));
        return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;
    }

    /** The value as a server spells it. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Transport that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    static Transport read(Decoder decoder) {
        int index = decoder.length();
        return index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());
    }
}

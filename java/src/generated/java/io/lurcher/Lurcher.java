// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** Where a program starts. */
public final class Lurcher {
    private Lurcher() {}

    /**
     * Connects to an Iggy server, or opens an embedded broker, and returns once logged in.
     *
     * <p>The URL is {@code iggy://user:password@host:port}, or {@code embedded:} followed by a directory, or {@code
     * embedded+temp:} for a directory that is removed on close. {@code iggy+ws://} is WebSocket and {@code
     * iggy+quic://} is QUIC, and {@code ?tls=true} turns TLS on. A server that cannot be reached is tried again
     * until the time limit.
     */
    public static Client connect(String url) {
        return connectCall(url, ConnectOptions.DEFAULTS).await();
    }

    /**
     * Connects to an Iggy server, or opens an embedded broker, and returns once logged in.
     *
     * <p>The URL is {@code iggy://user:password@host:port}, or {@code embedded:} followed by a directory, or {@code
     * embedded+temp:} for a directory that is removed on close. {@code iggy+ws://} is WebSocket and {@code
     * iggy+quic://} is QUIC, and {@code ?tls=true} turns TLS on. A server that cannot be reached is tried again
     * until the time limit.
     */
    public static Client connect(String url, ConnectOptions options) {
        return connectCall(url, options).await();
    }

    /**
     * Connects to an Iggy server, or opens an embedded broker, and returns once logged in.
     *
     * <p>The URL is {@code iggy://user:password@host:port}, or {@code embedded:} followed by a directory, or {@code
     * embedded+temp:} for a directory that is removed on close. {@code iggy+ws://} is WebSocket and {@code
     * iggy+quic://} is QUIC, and {@code ?tls=true} turns TLS on. A server that cannot be reached is tried again
     * until the time limit.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public static CompletableFuture<Client> connectAsync(String url) {
        return connectCall(url, ConnectOptions.DEFAULTS).future();
    }

    /**
     * Connects to an Iggy server, or opens an embedded broker, and returns once logged in.
     *
     * <p>The URL is {@code iggy://user:password@host:port}, or {@code embedded:} followed by a directory, or {@code
     * embedded+temp:} for a directory that is removed on close. {@code iggy+ws://} is WebSocket and {@code
     * iggy+quic://} is QUIC, and {@code ?tls=true} turns TLS on. A server that cannot be reached is tried again
     * until the time limit.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public static CompletableFuture<Client> connectAsync(String url, ConnectOptions options) {
        return connectCall(url, options).future();
    }

    private static Call<Client> connectCall(String url, ConnectOptions options) {
        Objects.requireNonNull(url, "url");
        Objects.requireNonNull(options, "options");
        return new Call<>(
                null,
                Operations.CONNECT,
                null,
                encoder -> {
                    encoder.string(url, "url");
                    options.write(encoder);
                },
                decoder -> new Client(decoder.u64()));
    }
}

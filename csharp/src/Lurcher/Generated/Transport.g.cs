// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How a client reaches a server.</summary>
/// <remarks>A server may report a value that is not listed here.</remarks>
/// <param name="Name">The value as the server spells it.</param>
public readonly record struct Transport(string Name)
{
    /// <summary>TCP, with or without TLS.</summary>
    public static Transport Tcp { get; } = new("tcp");

    /// <summary>QUIC.</summary>
    public static Transport Quic { get; } = new("quic");

    /// <summary>HTTP.</summary>
    public static Transport Http { get; } = new("http");

    /// <summary>WebSocket, with or without TLS.</summary>
    public static Transport Websocket { get; } = new("websocket");

    /// <summary>The value as the server spells it.</summary>
    public override string ToString() => Name;
}

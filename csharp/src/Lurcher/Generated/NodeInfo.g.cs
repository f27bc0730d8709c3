// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A node of a cluster.</summary>
public sealed partial record NodeInfo
{
    internal NodeInfo()
    {
    }

    /// <summary>Its name.</summary>
    public required string Name { get; init; }

    /// <summary>The address that it advertises.</summary>
    public required string Host { get; init; }

    /// <summary>Its TCP port, if it has one.</summary>
    public required ushort? TcpPort { get; init; }

    /// <summary>Its QUIC port, if it has one.</summary>
    public required ushort? QuicPort { get; init; }

    /// <summary>Its HTTP port, if it has one.</summary>
    public required ushort? HttpPort { get; init; }

    /// <summary>Its WebSocket port, if it has one.</summary>
    public required ushort? WebsocketPort { get; init; }

    /// <summary>What it is to the cluster.</summary>
    public required NodeRole Role { get; init; }

    /// <summary>How it is doing.</summary>
    public required NodeStatus Status { get; init; }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>The server that a client found.</summary>
public sealed partial record ServerInfo
{
    internal ServerInfo()
    {
    }

    /// <summary>Its version, such as "0.10.0".</summary>
    public required string Version { get; init; }

    /// <summary>The version of the protocol in use, such as "0.12.2".</summary>
    public required string Protocol { get; init; }

    /// <summary>Whether topics have the two durability options.</summary>
    public required bool Durability { get; init; }

    /// <summary>Whether a batch that is resent is stored only once, even after a restart of the server.</summary>
    public required bool IdempotentProducers { get; init; }

    /// <summary>Whether consumers are told of new messages, as opposed to polling for them.</summary>
    public required bool LongPolls { get; init; }

    /// <summary>Whether a session, with its group memberships, outlives a lost connection.</summary>
    public required bool ResumableSessions { get; init; }

    /// <summary>Whether streams and topics can be purged.</summary>
    public required bool Purge { get; init; }
}

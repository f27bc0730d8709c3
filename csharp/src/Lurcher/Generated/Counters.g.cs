// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Counts that only rise. Bytes are those on the wire, with each message's header.</summary>
public sealed partial record Counters
{
    internal Counters()
    {
    }

    /// <summary>Messages that the server acknowledged.</summary>
    public required ulong MessagesSent { get; init; }

    /// <summary>Their bytes.</summary>
    public required ulong BytesSent { get; init; }

    /// <summary>Messages that a producer gave up on, and that were not stored.</summary>
    public required ulong MessagesFailed { get; init; }

    /// <summary>Messages that a producer gave up on, and that may have been stored.</summary>
    public required ulong MessagesUnknown { get; init; }

    /// <summary>Messages that consumers and processors fetched, counting those fetched again.</summary>
    public required ulong MessagesReceived { get; init; }

    /// <summary>Their bytes.</summary>
    public required ulong BytesReceived { get; init; }

    /// <summary>Attempts at a request after the first.</summary>
    public required ulong Retries { get; init; }

    /// <summary>
    /// Polls, commits and checkpoints that were refused because the partition had gone to another member.
    /// </summary>
    public required ulong Fences { get; init; }
}

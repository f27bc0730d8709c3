// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Where an acknowledged message was stored.</summary>
public sealed partial record Receipt
{
    internal Receipt()
    {
    }

    /// <summary>The partition, unless the message was spooled.</summary>
    public required uint? Partition { get; init; }

    /// <summary>
    /// The offset, unless the message was spooled or the server gave none, as it may when it recognises a repeat.
    /// </summary>
    public required ulong? Offset { get; init; }

    /// <summary>
    /// Whether the message was stored in the producer's spool, from where it is sent in the background.
    /// </summary>
    public required bool Spooled { get; init; }
}

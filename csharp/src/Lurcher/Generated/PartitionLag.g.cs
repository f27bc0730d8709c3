// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How far behind a reader is in one partition.</summary>
public sealed partial record PartitionLag
{
    internal PartitionLag()
    {
    }

    /// <summary>The partition.</summary>
    public required uint Partition { get; init; }

    /// <summary>The offset of its newest message, if it ever had one.</summary>
    public required ulong? NewestOffset { get; init; }

    /// <summary>The reader's stored offset, if there is one.</summary>
    public required ulong? StoredOffset { get; init; }

    /// <summary>How many messages are left to read, at most. Offsets that a server skipped count too.</summary>
    public required ulong Lag { get; init; }
}

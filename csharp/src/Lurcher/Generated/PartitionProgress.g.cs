// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How far a processor is with one partition.</summary>
public sealed partial record PartitionProgress
{
    internal PartitionProgress()
    {
    }

    /// <summary>The partition.</summary>
    public required uint Partition { get; init; }

    /// <summary>Every message below this offset is finished.</summary>
    public required ulong Frontier { get; init; }

    /// <summary>The first offset that is not read yet.</summary>
    public required ulong NextOffset { get; init; }

    /// <summary>The group's stored offset, if it has one.</summary>
    public required ulong? StoredOffset { get; init; }

    /// <summary>The messages that are fetched and not finished.</summary>
    public required ulong Unfinished { get; init; }

    /// <summary>Their size in bytes.</summary>
    public required ulong BufferedBytes { get; init; }

    /// <summary>The keys that have state or timers.</summary>
    public required ulong Keys { get; init; }

    /// <summary>Those of them whose state is in memory.</summary>
    public required ulong LoadedKeys { get; init; }

    /// <summary>Whether its checkpoints are still being read.</summary>
    public required bool Recovering { get; init; }

    /// <summary>Whether another member is waiting for it.</summary>
    public required bool Draining { get; init; }

    /// <summary>Whether it is paused.</summary>
    public required bool Paused { get; init; }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>The figures for one partition.</summary>
public sealed partial record PartitionMetrics
{
    internal PartitionMetrics()
    {
    }

    /// <summary>The partition.</summary>
    public required uint Partition { get; init; }

    /// <summary>Its counts.</summary>
    public required Counters Counters { get; init; }

    /// <summary>
    /// How many offsets the slowest of this client's readers is behind the newest one that it has seen, if one reads
    /// it.
    /// </summary>
    public required ulong? Lag { get; init; }
}

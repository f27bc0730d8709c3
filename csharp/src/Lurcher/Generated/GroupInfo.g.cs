// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A consumer group: readers that share a topic's partitions and its stored offsets.</summary>
public sealed partial record GroupInfo
{
    internal GroupInfo()
    {
    }

    /// <summary>The id that the server gave it within its topic.</summary>
    public required uint Id { get; init; }

    /// <summary>Its name.</summary>
    public required string Name { get; init; }

    /// <summary>How many partitions it shares out.</summary>
    public required uint Partitions { get; init; }

    /// <summary>How many members it has now.</summary>
    public required uint Members { get; init; }
}

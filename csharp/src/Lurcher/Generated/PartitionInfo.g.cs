// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>One partition of a topic.</summary>
public sealed partial record PartitionInfo
{
    internal PartitionInfo()
    {
    }

    /// <summary>Its number within the topic.</summary>
    public required uint Id { get; init; }

    /// <summary>When it was created.</summary>
    public required DateTimeOffset CreatedAt { get; init; }

    /// <summary>The offset of its newest message, if it ever had one.</summary>
    public required ulong? NewestOffset { get; init; }

    /// <summary>How many messages it holds.</summary>
    public required ulong Messages { get; init; }

    /// <summary>The size of those messages as stored.</summary>
    public required ulong SizeBytes { get; init; }

    /// <summary>How many segments hold them.</summary>
    public required uint Segments { get; init; }
}

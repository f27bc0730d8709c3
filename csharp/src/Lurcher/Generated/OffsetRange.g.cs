// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Messages that were stored next to each other.</summary>
public sealed partial record OffsetRange
{
    internal OffsetRange()
    {
    }

    /// <summary>The partition.</summary>
    public required uint Partition { get; init; }

    /// <summary>The offset of the first one, unless the server gave none.</summary>
    public required ulong? FirstOffset { get; init; }

    /// <summary>How many there are.</summary>
    public required uint Count { get; init; }
}

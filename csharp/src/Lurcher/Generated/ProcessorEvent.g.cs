// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Something that happened to a processor.</summary>
public sealed partial record ProcessorEvent
{
    internal ProcessorEvent()
    {
    }

    /// <summary>What sort of thing it was.</summary>
    public required ProcessorEventKind Kind { get; init; }

    /// <summary>The partition that it concerns.</summary>
    public required uint? Partition { get; init; }

    /// <summary>The offset of the message that it concerns, if there is one.</summary>
    public required ulong? Offset { get; init; }

    /// <summary>What happened, in words.</summary>
    public required string Message { get; init; }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Whose stored offset is meant. Set exactly one.</summary>
public sealed partial record OffsetOptions
{
    /// <summary>The name of a consumer group.</summary>
    public string? Group { get; init; }

    /// <summary>The name of a consumer outside any group.</summary>
    public string? Name { get; init; }

    /// <summary>
    /// The name of a group whose members are managed outside Iggy, such as a Kafka group. This needs Iggy 0.10.
    /// </summary>
    public string? ExternalGroup { get; init; }
}

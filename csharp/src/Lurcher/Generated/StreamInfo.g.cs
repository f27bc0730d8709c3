// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A stream: a named set of topics.</summary>
public sealed partial record StreamInfo
{
    internal StreamInfo()
    {
    }

    /// <summary>The id that the server gave it.</summary>
    public required uint Id { get; init; }

    /// <summary>Its name.</summary>
    public required string Name { get; init; }

    /// <summary>When it was created.</summary>
    public required DateTimeOffset CreatedAt { get; init; }

    /// <summary>How many topics it has.</summary>
    public required uint Topics { get; init; }

    /// <summary>How many messages its topics hold.</summary>
    public required ulong Messages { get; init; }

    /// <summary>The size of those messages as stored.</summary>
    public required ulong SizeBytes { get; init; }
}

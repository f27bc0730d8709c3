// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A timer of one key.</summary>
public sealed partial record KeyTimer
{
    internal KeyTimer()
    {
    }

    /// <summary>The name that the handler gave it.</summary>
    public required string Name { get; init; }

    /// <summary>When it is due.</summary>
    public required DateTimeOffset Time { get; init; }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Whether a topic's number of partitions may change.</summary>
/// <remarks>A server may report a value that is not listed here.</remarks>
/// <param name="Name">The value as the server spells it.</param>
public readonly record struct ResizePolicy(string Name)
{
    /// <summary>It may.</summary>
    public static ResizePolicy Mutable { get; } = new("mutable");

    /// <summary>It may not, so each key keeps its partition for good.</summary>
    public static ResizePolicy Fixed { get; } = new("fixed");

    /// <summary>The value as the server spells it.</summary>
    public override string ToString() => Name;
}

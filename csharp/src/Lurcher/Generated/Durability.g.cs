// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>When the server acknowledges a write.</summary>
/// <remarks>A server may report a value that is not listed here.</remarks>
/// <param name="Name">The value as the server spells it.</param>
public readonly record struct Durability(string Name)
{
    /// <summary>Once a quorum of nodes has it, perhaps only in memory.</summary>
    public static Durability Replicated { get; } = new("replicated");

    /// <summary>Once a quorum of nodes has it on stable storage, so that it survives a loss of power.</summary>
    public static Durability Persisted { get; } = new("persisted");

    /// <summary>The value as the server spells it.</summary>
    public override string ToString() => Name;
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What a node is to its cluster.</summary>
/// <remarks>A server may report a value that is not listed here.</remarks>
/// <param name="Name">The value as the server spells it.</param>
public readonly record struct NodeRole(string Name)
{
    /// <summary>It takes the changes to streams, topics and users.</summary>
    public static NodeRole Leader { get; } = new("leader");

    /// <summary>It follows the leader.</summary>
    public static NodeRole Follower { get; } = new("follower");

    /// <summary>The value as the server spells it.</summary>
    public override string ToString() => Name;
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How a node is doing, as far as the one that was asked knows.</summary>
/// <remarks>A server may report a value that is not listed here.</remarks>
/// <param name="Name">The value as the server spells it.</param>
public readonly record struct NodeStatus(string Name)
{
    /// <summary>It serves clients.</summary>
    public static NodeStatus Healthy { get; } = new("healthy");

    /// <summary>It is starting.</summary>
    public static NodeStatus Starting { get; } = new("starting");

    /// <summary>It is stopping.</summary>
    public static NodeStatus Stopping { get; } = new("stopping");

    /// <summary>It cannot be reached.</summary>
    public static NodeStatus Unreachable { get; } = new("unreachable");

    /// <summary>It was taken out of service.</summary>
    public static NodeStatus Maintenance { get; } = new("maintenance");

    /// <summary>The value as the server spells it.</summary>
    public override string ToString() => Name;
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A cluster. A server that stands alone is a cluster of one.</summary>
public sealed partial record ClusterInfo
{
    internal ClusterInfo()
    {
    }

    /// <summary>Its name.</summary>
    public required string Name { get; init; }

    /// <summary>Its nodes.</summary>
    public required IReadOnlyList<NodeInfo> Nodes { get; init; }

    /// <inheritdoc/>
    public bool Equals(ClusterInfo? other) =>
        other is not null
        && Name == other.Name
        && Nodes.SequenceEqual(other.Nodes);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(Name, Nodes.Count);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Name = {Name}");
        builder.Append($", Nodes = {Printing.Show(Nodes)}");
        return true;
    }
}

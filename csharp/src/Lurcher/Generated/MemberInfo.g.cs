// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A member of a consumer group.</summary>
public sealed partial record MemberInfo
{
    internal MemberInfo()
    {
    }

    /// <summary>The id that the server gave it within its group.</summary>
    public required uint Id { get; init; }

    /// <summary>The partitions that it reads.</summary>
    public required IReadOnlyList<uint> Partitions { get; init; }

    /// <inheritdoc/>
    public bool Equals(MemberInfo? other) =>
        other is not null
        && Id == other.Id
        && Partitions.SequenceEqual(other.Partitions);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(Id, Partitions.Count);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Id = {Id}");
        builder.Append($", Partitions = {Printing.Show(Partitions)}");
        return true;
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Where the messages of one call were stored.</summary>
public sealed partial record BatchReceipt
{
    internal BatchReceipt()
    {
    }

    /// <summary>The ranges, in the order of the messages for each partition. Spooled messages have none.</summary>
    public required IReadOnlyList<OffsetRange> Ranges { get; init; }

    /// <summary>
    /// Whether the messages were stored in the producer's spool, from where they are sent in the background.
    /// </summary>
    public required bool Spooled { get; init; }

    /// <inheritdoc/>
    public bool Equals(BatchReceipt? other) =>
        other is not null
        && Ranges.SequenceEqual(other.Ranges)
        && Spooled == other.Spooled;

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(Ranges.Count, Spooled);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Ranges = {Printing.Show(Ranges)}");
        builder.Append($", Spooled = {Spooled}");
        return true;
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How a processor ended.</summary>
public sealed partial record CloseReport
{
    internal CloseReport()
    {
    }

    /// <summary>
    /// Whether no item was left running and all progress was saved. Messages that had not started do not count.
    /// </summary>
    public required bool Clean { get; init; }

    /// <summary>
    /// How many items were still running when time ran out. Their results are discarded, and they come again.
    /// </summary>
    public required uint Abandoned { get; init; }

    /// <summary>
    /// The partitions whose last progress may not be saved, so that some finished messages may come again.
    /// </summary>
    public required IReadOnlyList<uint> Unsaved { get; init; }

    /// <inheritdoc/>
    public bool Equals(CloseReport? other) =>
        other is not null
        && Clean == other.Clean
        && Abandoned == other.Abandoned
        && Unsaved.SequenceEqual(other.Unsaved);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(Clean, Abandoned, Unsaved.Count);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Clean = {Clean}");
        builder.Append($", Abandoned = {Abandoned}");
        builder.Append($", Unsaved = {Printing.Show(Unsaved)}");
        return true;
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A processor at one moment. The counts are since it opened.</summary>
public sealed partial record ProcessorStatus
{
    internal ProcessorStatus()
    {
    }

    /// <summary>Where it is in its life.</summary>
    public required ProcessorPhase Phase { get; init; }

    /// <summary>The items that handlers have now.</summary>
    public required uint Running { get; init; }

    /// <summary>The items that were finished, the skipped and dead-lettered ones included.</summary>
    public required ulong Finished { get; init; }

    /// <summary>The attempts that ended in a retry.</summary>
    public required ulong Retries { get; init; }

    /// <summary>The items that were skipped.</summary>
    public required ulong Skipped { get; init; }

    /// <summary>The items that went to the dead-letter topic.</summary>
    public required ulong DeadLettered { get; init; }

    /// <summary>The results that came after their partition had gone, and were discarded.</summary>
    public required ulong Discarded { get; init; }

    /// <summary>
    /// How often a partition was taken away without a handover, by the server or by another member's checkpoint.
    /// </summary>
    public required ulong Fences { get; init; }

    /// <summary>The checkpoints that were confirmed.</summary>
    public required ulong Checkpoints { get; init; }

    /// <summary>The partitions that it has now, in rising order.</summary>
    public required IReadOnlyList<PartitionProgress> Partitions { get; init; }

    /// <inheritdoc/>
    public bool Equals(ProcessorStatus? other) =>
        other is not null
        && Phase == other.Phase
        && Running == other.Running
        && Finished == other.Finished
        && Retries == other.Retries
        && Skipped == other.Skipped
        && DeadLettered == other.DeadLettered
        && Discarded == other.Discarded
        && Fences == other.Fences
        && Checkpoints == other.Checkpoints
        && Partitions.SequenceEqual(other.Partitions);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(
        Phase,
        Running,
        Finished,
        Retries,
        Skipped,
        DeadLettered,
        Discarded,
        Fences);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Phase = {Phase}");
        builder.Append($", Running = {Running}");
        builder.Append($", Finished = {Finished}");
        builder.Append($", Retries = {Retries}");
        builder.Append($", Skipped = {Skipped}");
        builder.Append($", DeadLettered = {DeadLettered}");
        builder.Append($", Discarded = {Discarded}");
        builder.Append($", Fences = {Fences}");
        builder.Append($", Checkpoints = {Checkpoints}");
        builder.Append($", Partitions = {Printing.Show(Partitions)}");
        return true;
    }
}

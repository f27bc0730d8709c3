// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>The figures for one topic.</summary>
public sealed partial record TopicMetrics
{
    internal TopicMetrics()
    {
    }

    /// <summary>The stream's name, or "#" and its id if that is how it was given.</summary>
    public required string Stream { get; init; }

    /// <summary>The topic's name, or "#" and its id if that is how it was given.</summary>
    public required string Topic { get; init; }

    /// <summary>The counts of all its partitions.</summary>
    public required Counters Total { get; init; }

    /// <summary>The bytes that producers hold in memory: unacknowledged, or failed and not yet reported.</summary>
    public required ulong BufferedBytes { get; init; }

    /// <summary>The bytes that consumers have fetched ahead.</summary>
    public required ulong PrefetchedBytes { get; init; }

    /// <summary>How long acknowledgements took, if there were any.</summary>
    public required Latency? AckLatency { get; init; }

    /// <summary>The partitions that have figures, in rising order.</summary>
    public required IReadOnlyList<PartitionMetrics> Partitions { get; init; }

    /// <inheritdoc/>
    public bool Equals(TopicMetrics? other) =>
        other is not null
        && Stream == other.Stream
        && Topic == other.Topic
        && Total == other.Total
        && BufferedBytes == other.BufferedBytes
        && PrefetchedBytes == other.PrefetchedBytes
        && AckLatency == other.AckLatency
        && Partitions.SequenceEqual(other.Partitions);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(
        Stream,
        Topic,
        Total,
        BufferedBytes,
        PrefetchedBytes,
        AckLatency,
        Partitions.Count);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Stream = {Stream}");
        builder.Append($", Topic = {Topic}");
        builder.Append($", Total = {Total}");
        builder.Append($", BufferedBytes = {BufferedBytes}");
        builder.Append($", PrefetchedBytes = {PrefetchedBytes}");
        builder.Append($", AckLatency = {AckLatency}");
        builder.Append($", Partitions = {Printing.Show(Partitions)}");
        return true;
    }
}

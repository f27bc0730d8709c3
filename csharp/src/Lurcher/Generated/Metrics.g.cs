// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A client's figures at one moment. Counts run from when it connected.</summary>
public sealed partial record Metrics
{
    internal Metrics()
    {
    }

    /// <summary>Whether the client is logged in now.</summary>
    public required bool Connected { get; init; }

    /// <summary>How often a lost connection came back, counting those of consumers.</summary>
    public required ulong Reconnects { get; init; }

    /// <summary>The counts of all topics, and the retries of requests that name none.</summary>
    public required Counters Total { get; init; }

    /// <summary>
    /// The topics that the client has used, by stream and name. Past 1,024, those no longer in use are left out.
    /// </summary>
    public required IReadOnlyList<TopicMetrics> Topics { get; init; }

    /// <inheritdoc/>
    public bool Equals(Metrics? other) =>
        other is not null
        && Connected == other.Connected
        && Reconnects == other.Reconnects
        && Total == other.Total
        && Topics.SequenceEqual(other.Topics);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(Connected, Reconnects, Total, Topics.Count);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Connected = {Connected}");
        builder.Append($", Reconnects = {Reconnects}");
        builder.Append($", Total = {Total}");
        builder.Append($", Topics = {Printing.Show(Topics)}");
        return true;
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>
/// The times from accepting a batch's first message to the batch's acknowledgement. Percentiles are within 1%.
/// </summary>
public sealed partial record Latency
{
    internal Latency()
    {
    }

    /// <summary>The number of batches.</summary>
    public required ulong Count { get; init; }

    /// <summary>The sum of their times.</summary>
    public required TimeSpan Sum { get; init; }

    /// <summary>The median.</summary>
    public required TimeSpan P50 { get; init; }

    /// <summary>The time that 99 in 100 stayed within.</summary>
    public required TimeSpan P99 { get; init; }

    /// <summary>The longest.</summary>
    public required TimeSpan Max { get; init; }
}

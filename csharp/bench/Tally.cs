using System.Diagnostics;

namespace Lurcher.Bench;

/// <summary>What one task has done, and the nanoseconds that each step took.</summary>
internal sealed class Tally
{
    private long _stepStart = Stopwatch.GetTimestamp();

    public long Messages { get; set; }

    public long Sum { get; private set; }

    public List<long> Steps { get; } = [];

    public void Touch(ReceivedMessage message)
    {
        var payload = message.Payload.Span;
        Sum += payload.Length + payload[^1];
        Messages++;
    }

    public void EndStep()
    {
        var now = Stopwatch.GetTimestamp();
        Steps.Add((long)Stopwatch.GetElapsedTime(_stepStart, now).TotalNanoseconds);
        _stepStart = now;
    }
}

using System.Collections.Concurrent;

namespace Lurcher.Tests;

internal static class Logs
{
    public static ConcurrentQueue<LurcherLogEntry> Entries { get; } = new();

    public static Action<LurcherLogEntry>? Misbehaving(string how) => how switch
    {
        "throw" => _ => throw new FormatException(),
        "stick" => _ => Thread.Sleep(Timeout.Infinite),
        _ => null,
    };

    public static void Capture()
    {
        Entries.Clear();
        LurcherLog.Handler = Entries.Enqueue;
    }
}

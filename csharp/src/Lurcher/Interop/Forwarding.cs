using System.Collections.Concurrent;

namespace Lurcher.Interop;

/// <summary>Passes the native library's logs to the application's handler, on a thread of their own.</summary>
internal static class Forwarding
{
    // How long an ending process waits for the handler, before standard error stands in for it.
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(2);
    private static readonly CancellationTokenSource Ending = new();
    private static readonly Thread Forwarder = new(Forward) { Name = "Lurcher logs", IsBackground = true };

    // An entry stays here until the handler has returned from it.
    private static readonly ConcurrentQueue<LurcherLogEntry> Backlog = new();

    public static void Start() => Forwarder.UnsafeStart();

    /// <summary>Reports all that is left, and ends the thread.</summary>
    public static void Finish()
    {
        Ending.Cancel();
        if (!Forwarder.Join(Patience))
        {
            foreach (var entry in Backlog.ToArray().Concat(Remaining()))
            {
                LurcherLog.WriteToStandardError(entry);
            }
        }
    }

    /// <summary>Reports one entry before the process may end, even if the handler is stuck.</summary>
    public static void WriteNow(LurcherLogEntry entry)
    {
        var writer = new Thread(() => LurcherLog.Write(entry)) { Name = Forwarder.Name, IsBackground = true };
        writer.UnsafeStart();
        if (!writer.Join(Patience))
        {
            LurcherLog.WriteToStandardError(entry);
        }
    }

    private static void Forward()
    {
        try
        {
            while (true)
            {
                Emit(Calls.Run(null, Operation.Logs, Writer.Nothing, ReadEntries, Ending.Token));
            }
        }
        catch (OperationCanceledException)
        {
            Emit(Remaining());
        }
    }

    private static IReadOnlyList<LurcherLogEntry> Remaining() =>
        Native.Logs(out var result) == CallStatus.Ok ? ReadEntries(new Reader(result.Take())) : [];

    private static IReadOnlyList<LurcherLogEntry> ReadEntries(Reader reader) =>
        reader.ReadList(static reader => new LurcherLogEntry((LurcherLogLevel)reader.ReadU32(), reader.ReadString()));

    private static void Emit(IReadOnlyList<LurcherLogEntry> entries)
    {
        foreach (var entry in entries)
        {
            Backlog.Enqueue(entry);
        }

        for (; Backlog.TryPeek(out var next); Backlog.TryDequeue(out _))
        {
            LurcherLog.Write(next);
        }
    }
}

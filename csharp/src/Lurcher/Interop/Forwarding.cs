using System.Collections.Concurrent;

namespace Lurcher.Interop;

/// <summary>Passes the native library's logs to the application's handler, on a thread of their own.</summary>
internal static class Forwarding
{
    public static readonly Attendant Forwarder = new(ThreadName, Forward);

    private const string ThreadName = "Lurcher logs";

    // How long an ending process waits for the handler, before standard error stands in for it.
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(2);
    private static readonly CancellationTokenSource Ending = new();
    private static readonly Lock Emitting = new();

    // An entry stays here until the handler has returned from it.
    private static readonly ConcurrentQueue<LurcherLogEntry> Backlog = new();

    /// <summary>Leaves an entry for the thread's next round, for a caller that must not wait for the handler.</summary>
    public static void Post(LurcherLogEntry entry) => Backlog.Enqueue(entry);

    /// <summary>Reports all that is left, and ends the thread for good.</summary>
    public static void Finish()
    {
        var inTime = RunsInTime(() =>
        {
            Forwarder.Dismiss(Ending.Cancel);
            Emit(Remaining());
        });
        foreach (var entry in inTime ? [] : Backlog.ToArray().Concat(Remaining()))
        {
            LurcherLog.WriteToStandardError(entry);
        }
    }

    /// <summary>Reports one entry before the process may end, even if the handler is stuck.</summary>
    public static void WriteNow(LurcherLogEntry entry)
    {
        if (!RunsInTime(() => LurcherLog.Write(entry)))
        {
            LurcherLog.WriteToStandardError(entry);
        }
    }

    private static bool RunsInTime(ThreadStart work)
    {
        var thread = new Thread(work) { Name = ThreadName, IsBackground = true };
        thread.UnsafeStart();
        return thread.Join(Patience);
    }

    private static void Forward(TimeSpan patience)
    {
        try
        {
            Emit(Calls.Run(null, Operation.Logs, Writer.Nothing, ReadEntries, patience, Ending.Token));
        }
        catch (OperationCanceledException)
        {
            // Finish reports the rest.
        }
    }

    private static IReadOnlyList<LurcherLogEntry> Remaining() =>
        Native.Logs(out var result) == CallStatus.Ok ? result.Open(CallStatus.Ok, ReadEntries) : [];

    private static IReadOnlyList<LurcherLogEntry> ReadEntries(Reader reader) =>
        reader.ReadList(static reader => new LurcherLogEntry((LurcherLogLevel)reader.ReadU32(), reader.ReadString()));

    private static void Emit(IReadOnlyList<LurcherLogEntry> entries)
    {
        foreach (var entry in entries)
        {
            Post(entry);
        }

        lock (Emitting)
        {
            for (; Backlog.TryPeek(out var next); Backlog.TryDequeue(out _))
            {
                LurcherLog.Write(next);
            }
        }
    }
}

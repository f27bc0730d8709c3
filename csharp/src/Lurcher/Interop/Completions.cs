using System.Collections.Concurrent;

namespace Lurcher.Interop;

/// <summary>A call under way, which ends in an encoded result or error.</summary>
internal sealed class Completion(ulong id) : TaskCompletionSource<(bool Failed, ReadOnlyMemory<byte> Bytes)>(
    TaskCreationOptions.RunContinuationsAsynchronously)
{
    public ulong Id => id;
}

/// <summary>The calls under way, and the thread that collects their results.</summary>
internal static class Completions
{
    public static readonly Attendant Drainer = new("Lurcher completions", Drain);

    // How long the calls of clients that have just been closed are given to say how they ended.
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(1);
    private static readonly ConcurrentDictionary<ulong, Completion> Pending = new();
    private static ulong s_lastId;

    public static Completion Expect()
    {
        var call = new Completion(Interlocked.Increment(ref s_lastId));
        return Pending[call.Id] = call;
    }

    public static bool Forget(Completion call) => Pending.TryRemove(call.Id, out _);

    // A call that has already finished keeps its result, which may be a new object or a report of lost messages.
    public static void Cancel(object? completion, CancellationToken cancellationToken)
    {
        var call = (Completion)completion!;
        if (Native.QueueCancel(Lifetime.Queue, call.Id) && Forget(call))
        {
            call.SetCanceled(cancellationToken);
        }
    }

    /// <summary>Ends the thread for good, and fails the calls that are left.</summary>
    public static void Finish()
    {
        SpinWait.SpinUntil(() => Pending.IsEmpty, Patience);
        Drainer.Dismiss(() => Native.QueueClose(Lifetime.Queue));
        foreach (var call in Pending.Values.Where(Forget))
        {
            call.SetException(Lifetime.Unloaded());
        }
    }

    private static void Drain(TimeSpan patience)
    {
        if (Native.QueueDrain(Lifetime.Queue, Calls.Nanoseconds(patience), out var result) == CallStatus.Ok)
        {
            result.Open(CallStatus.Ok, CompleteAll);
        }
    }

    private static ValueTuple CompleteAll(Reader reader)
    {
        for (var left = reader.ReadU32(); left > 0; left--)
        {
            var (id, reply) = (reader.ReadU64(), (reader.ReadBool(), reader.ReadBytes()));
            if (Pending.TryRemove(id, out var call))
            {
                call.SetResult(reply);
            }
        }

        return default;
    }
}

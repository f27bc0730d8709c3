using System.Collections.Concurrent;

namespace Lurcher.Interop;

/// <summary>Runs native operations, and the one thread that collects their results.</summary>
internal static class Calls
{
    private const long NoLimit = -1;

    // Unlike a static constructor, a Lazy lets a failure to load reach the caller as it is.
    private static readonly Lazy<ulong> Queue = new(Start);
    private static readonly ConcurrentDictionary<ulong, TaskCompletionSource<Reply>> Pending = new();
    private static ulong s_lastId;

    public static async Task<T> RunAsync<T>(
        Handle? receiver, Operation operation, Action<Writer> write, Func<Reader, T> read, TimeSpan? timeout,
        CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        var id = Interlocked.Increment(ref s_lastId);
        var reply = Submit(id, receiver, operation, write, Nanoseconds(timeout));
        using (cancellationToken.UnsafeRegister(Cancel, id))
        {
            return read((await reply.ConfigureAwait(false)).Open());
        }
    }

    /// <summary>Runs an operation on this thread, with no help from the thread pool.</summary>
    public static T Run<T>(
        Handle? receiver, Operation operation, Action<Writer> write, Func<Reader, T> read,
        CancellationToken cancellationToken = default)
    {
        using var writer = Writer.Rent();
        write(writer);
        var status = Native.Call(
            receiver?.Value ?? 0, operation, writer.Written, writer.Length, NoLimit, out var call, out var result);
        GC.KeepAlive(receiver);
        if (status == CallStatus.Pending)
        {
            using var cancellation = cancellationToken.Register(() => Native.Cancel(call));
            status = Native.Wait(call, NoLimit, out result);
        }

        return status == CallStatus.Cancelled
            ? throw new OperationCanceledException(cancellationToken)
            : read(new Reply(status == CallStatus.Error, result.Take()).Open());
    }

    public static long Nanoseconds(TimeSpan? timeout) => timeout is { } limit
        ? Math.Min(Writer.Ticks(limit, nameof(timeout)), long.MaxValue / 100) * 100
        : NoLimit;

    private static Task<Reply> Submit(
        ulong id, Handle? receiver, Operation operation, Action<Writer> write, long timeout)
    {
        var queue = Queue.Value;
        using var writer = Writer.Rent();
        write(writer);
        // Registered first, because the completion may arrive before the submission returns.
        var completion = Pending[id] = new(TaskCreationOptions.RunContinuationsAsynchronously);
        var status = Native.QueueSubmit(
            queue, id, receiver?.Value ?? 0, operation, writer.Written, writer.Length, timeout, out var result);
        GC.KeepAlive(receiver);
        if (status != CallStatus.Pending)
        {
            Complete(id, new(status == CallStatus.Error, result.Take()));
        }

        return completion.Task;
    }

    // A call that has already finished keeps its result, which may be a new object or a report of lost messages.
    private static void Cancel(object? id, CancellationToken cancellationToken)
    {
        if (Native.QueueCancel(Queue.Value, (ulong)id!) && Pending.TryRemove((ulong)id, out var completion))
        {
            completion.SetCanceled(cancellationToken);
        }
    }

    private static void Complete(ulong id, Reply reply)
    {
        if (Pending.TryRemove(id, out var completion))
        {
            completion.SetResult(reply);
        }
    }

    private static ulong Start()
    {
        Native.Load(Model.Hash);
        var queue = Native.QueueOpen();
        new Thread(() => Drain(queue)) { Name = "Lurcher completions", IsBackground = true }.UnsafeStart();
        Lifetime.Start();
        return queue;
    }

    private static void Drain(ulong queue)
    {
        while (DrainOnce(queue))
        {
        }
    }

    // A method of its own, so that an idle thread holds no reference to the last results.
    private static bool DrainOnce(ulong queue)
    {
        var status = Native.QueueDrain(queue, NoLimit, out var result);
        var reader = new Reader(result.Take());
        for (var left = status == CallStatus.Ok ? reader.ReadU32() : 0; left > 0; left--)
        {
            Complete(reader.ReadU64(), new(reader.ReadBool(), reader.ReadBytes()));
        }

        return status != CallStatus.Cancelled;
    }
}

/// <summary>An encoded result or error.</summary>
internal readonly record struct Reply(bool Failed, ReadOnlyMemory<byte> Bytes)
{
    public Reader Open() => Failed ? throw LurcherException.From(new Reader(Bytes).ReadError()) : new Reader(Bytes);
}

namespace Lurcher.Interop;

/// <summary>Runs native operations.</summary>
internal static class Calls
{
    private const long NoLimit = -1;

    public static async Task<T> RunAsync<T>(
        Handle? receiver, Operation operation, Action<Writer> write, Func<Reader, T> read, TimeSpan? timeout,
        CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        try
        {
            var call = Submit(receiver, operation, write, Nanoseconds(timeout), out var status, out var result);
            if (call is null)
            {
                return result.Open(status, read);
            }

            using var use = Lifetime.Use();
            using var cancellation = cancellationToken.UnsafeRegister(Completions.Cancel, call);
            var (failed, bytes) = await call.Task.ConfigureAwait(false);
            return Open(failed, bytes.Span, read);
        }
        finally
        {
            GC.KeepAlive(receiver);
        }
    }

    /// <summary>Runs an operation on this thread, with no help from the thread pool.</summary>
    public static T Run<T>(
        Handle? receiver, Operation operation, Action<Writer> write, Func<Reader, T> read, TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        using var writer = Writer.Rent();
        write(writer);
        var status = Native.Call(
            receiver?.Value ?? 0, operation, writer.Written, writer.Length, Nanoseconds(timeout), out var call,
            out var result);
        if (status == CallStatus.Pending)
        {
            using var cancellation = cancellationToken.Register(static call => Native.Cancel((ulong)call!), call);
            status = Native.Wait(call, NoLimit, out result);
        }

        GC.KeepAlive(receiver);
        return status == CallStatus.Cancelled
            ? throw new OperationCanceledException(cancellationToken)
            : result.Open(status, read);
    }

    /// <summary>Decodes a result, or throws the error that stands in its place.</summary>
    public static T Open<T>(bool failed, ReadOnlySpan<byte> bytes, Func<Reader, T> read) =>
        failed ? throw LurcherException.From(Reader.Decode(bytes, Codecs.ReadError)) : Reader.Decode(bytes, read);

    public static long Nanoseconds(TimeSpan? timeout) => timeout is { } limit
        ? Math.Min(Writer.Ticks(limit, nameof(timeout)), long.MaxValue / 100) * 100
        : NoLimit;

    // Gives null if the call has ended already, with its outcome in `status` and `result`.
    private static Completion? Submit(
        Handle? receiver, Operation operation, Action<Writer> write, long timeout, out CallStatus status,
        out NativeBuffer result)
    {
        var queue = Lifetime.IsUnloaded ? throw Lifetime.Unloaded() : Lifetime.Queue;
        using var writer = Writer.Rent();
        write(writer);
        // Expected first, because the completion may arrive before the submission returns.
        var call = Completions.Expect();
        status = Native.QueueSubmit(
            queue, call.Id, receiver?.Value ?? 0, operation, writer.Written, writer.Length, timeout, out result);
        if (status == CallStatus.Pending)
        {
            return call;
        }

        Completions.Forget(call);
        return null;
    }
}

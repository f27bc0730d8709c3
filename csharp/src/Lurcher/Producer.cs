using Lurcher.Interop;

namespace Lurcher;

public sealed partial class Producer
{
    /// <summary>Buffers a message in one native call and gives the outcome, or null if there is no room.</summary>
    private Task? TryEnqueue(Message message, TimeSpan? timeout, CancellationToken cancellationToken)
    {
        ArgumentNullException.ThrowIfNull(message);
        if (cancellationToken.IsCancellationRequested)
        {
            return Task.FromCanceled(cancellationToken);
        }

        try
        {
            // A bad timeout is refused now, and not only on the day that the buffer is full.
            Calls.Nanoseconds(timeout);
            using var writer = Writer.Rent();
            writer.WriteMessage(message);
            var status = Native.Enqueue(_handle.Value, writer.Written, writer.Length, out var result);
            GC.KeepAlive(_handle);
            if (status == CallStatus.Error)
            {
                result.Open(status, Reader.Nothing);
            }

            return status == CallStatus.Ok ? Task.CompletedTask : null;
        }
        catch (LurcherException refusal)
        {
            return Task.FromException(refusal);
        }
    }
}

using System.Collections.Concurrent;

namespace Lurcher.Interop;

/// <summary>One cancellation token for each spell in which a processor owns a partition.</summary>
internal sealed class Epochs(Handle processor)
{
    private readonly ConcurrentDictionary<ulong, CancellationTokenSource> _live = new();

    public CancellationToken TokenOf(ulong epoch)
    {
        if (_live.TryGetValue(epoch, out var known))
        {
            return known.Token;
        }

        // Never disposed, since a handler may keep its token. It has no timer, and so needs no disposing.
        var fresh = new CancellationTokenSource();
        var source = _live.GetOrAdd(epoch, fresh);
        if (source == fresh)
        {
            _ = WatchAsync(epoch, source);
        }

        return source.Token;
    }

    private async Task WatchAsync(ulong epoch, CancellationTokenSource source)
    {
        // If the wait fails then so has the processor, and its workers report that.
        Task ended = Calls.RunAsync(
            processor, Operation.Cancelled, writer => writer.WriteU64(epoch), Reader.Nothing, null, default);
        await ended.ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
        _live.TryRemove(epoch, out _);
        try
        {
            source.Cancel();
        }
        catch (AggregateException failure)
        {
            LurcherLog.Write(new(LurcherLogLevel.Error, $"a handler's cancellation callback threw {failure}"));
        }
    }
}

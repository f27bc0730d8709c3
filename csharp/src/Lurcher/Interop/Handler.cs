using System.Diagnostics;

namespace Lurcher.Interop;

/// <summary>An application's handler, and the workers that call it. A worker holds no thread while it waits.</summary>
internal sealed class Handler
{
    // How long a worker that never has to wait may keep its thread of the pool.
    private static readonly TimeSpan Slice = TimeSpan.FromMilliseconds(2);

    private readonly Func<IReadOnlyList<WorkItem>, Task> _call;
    private readonly bool _takesBatches;

    public Handler(Func<WorkItem, CancellationToken, Task> handler)
    {
        ArgumentNullException.ThrowIfNull(handler);
        _call = items => handler(items[0], items[0].CancellationToken);
    }

    public Handler(Func<IReadOnlyList<WorkItem>, CancellationToken, Task> handler)
    {
        ArgumentNullException.ThrowIfNull(handler);
        _call = items => CallWithBatchAsync(handler, items);
        _takesBatches = true;
    }

    public async Task<Processor> StartAsync(Handle client, Task<Processor> opening)
    {
        var processor = await opening.ConfigureAwait(false);
        Attach(client, processor);
        return processor;
    }

    public async Task<CloseReport> RunAsync(Handle client, Task<Processor> opening, CancellationToken cancellationToken)
    {
        var processor = await opening.ConfigureAwait(false);
        await using (processor.ConfigureAwait(false))
        {
            // The wait begins first, since the very first handler may close the client.
            var stopped = processor.WaitUntilStoppedAsync(cancellationToken);
            Attach(client, processor);
            return await stopped.ConfigureAwait(false);
        }
    }

    // A batch may span partitions, and its result counts until the last of them has gone.
    private static async Task CallWithBatchAsync(
        Func<IReadOnlyList<WorkItem>, CancellationToken, Task> handler, IReadOnlyList<WorkItem> items)
    {
        var tokens = items.Select(item => item.CancellationToken).Distinct().ToList();
        var (all, left) = (new CancellationTokenSource(), tokens.Count);
        var links = tokens.ConvertAll(token => token.Register(() =>
        {
            if (Interlocked.Decrement(ref left) == 0)
            {
                all.Cancel();
            }
        }));
        try
        {
            await handler([.. items], all.Token).ConfigureAwait(false);
        }
        finally
        {
            links.ForEach(link => link.Unregister());
        }
    }

    private static string Describe(Exception failure)
    {
        try
        {
            return failure.ToString() ?? $"{failure.GetType()}";
        }
        catch (Exception second)
        {
            return $"{failure.GetType()}: (printing it threw {second.GetType()})";
        }
    }

    private void Attach(Handle client, Processor processor)
    {
        var (workers, most) = Calls.Run(
            processor.Handle,
            Operation.Attach,
            writer => writer.WriteBool(_takesBatches),
            static reader => (reader.ReadU32(), reader.ReadU32()));
        var epochs = new Epochs(processor.Handle);
        for (var started = 0; started < workers; started++)
        {
            _ = Task.Run(() => WorkAsync(client, processor, epochs, most));
        }
    }

    private async Task WorkAsync(Handle client, Processor processor, Epochs epochs, uint most)
    {
        IReadOnlyList<WorkItem>? items = [];
        Action<Writer> results = writer =>
        {
            writer.WriteList(items, WorkItem.WriteResult);
            writer.WriteU32(most);
        };
        Func<Reader, WorkItem> item = reader => new(processor, epochs, reader);
        Func<Reader, IReadOnlyList<WorkItem>?> next = reader => reader.ReadBool() ? reader.ReadList(item) : null;
        try
        {
            var since = Stopwatch.GetTimestamp();
            while (true)
            {
                var exchange = Calls.RunAsync(processor.Handle, Operation.Work, results, next, null, default);
                // An idle worker must not keep its last messages alive.
                items = [];
                if (await exchange.ConfigureAwait(false) is not { } taken)
                {
                    return;
                }

                // A handler ends on whatever thread completed its last await, which may be the application's own.
                if (Stopwatch.GetElapsedTime(since) > Slice || !Thread.CurrentThread.IsThreadPoolThread)
                {
                    // Unlike ForceYielding, this goes to the back of the queue that the whole pool shares.
                    await Task.Yield();
                    since = Stopwatch.GetTimestamp();
                }

                items = taken;
                if (items.Count > 0)
                {
                    await CallAsync(new(client, processor), items).ConfigureAwait(false);
                }
            }
        }
        catch (Exception failure)
        {
            LurcherLog.Write(new(LurcherLogLevel.Error, $"a processor stops, because a worker failed: {failure}"));
            await processor.DisposeAsync().ConfigureAwait(false);
        }
    }

    // A method of its own, so that what a handler puts in an AsyncLocal ends with its call.
    private async Task CallAsync(Turn turn, IReadOnlyList<WorkItem> items)
    {
        turn.Begin();
        try
        {
            await _call(items).ConfigureAwait(false);
        }
        catch (Exception failure)
        {
            var description = Describe(failure);
            foreach (var item in items)
            {
                item.Threw(description);
            }
        }

        turn.End();
    }
}

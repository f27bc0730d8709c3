using System.Collections.Concurrent;
using System.Text;
using Lurcher.Interop;

namespace Lurcher.Tests;

internal static class ProcessorTests
{
    private static readonly ProcessorOptions Endless = new() { Group = "g", RetryDelay = TimeSpan.FromMilliseconds(1) };
    private static readonly ProcessorOptions ToTheEnd = Endless with { StopAtEnd = true };
    private static readonly ProcessorOptions InOrder = Endless with { Order = ProcessingOrder.Partition };

    public static async Task HandlersRunAtOnceUpToTheLimitAndHoldNoThread()
    {
        await using var client = await Topic.OpenAsync(300);
        var (running, go, before) = (0, new Gate(), ThreadPool.ThreadCount);
        var options = ToTheEnd with { Order = ProcessingOrder.None, Concurrency = 200 };
        await using var processor = await client.ProcessorAsync("s", "t", Handle, options);
        await Check.Eventually(() => running >= 200);
        Check.Equal((200, 200U), (running, processor.Status().Running));
        Check.That(ThreadPool.ThreadCount < before + 50);
        go.Open();
        Check.That((await processor.WaitUntilStoppedAsync()).Clean);
        Check.Equal(300, running);

        Task Handle(WorkItem item, CancellationToken token)
        {
            Interlocked.Increment(ref running);
            return go.Opened;
        }
    }

    public static async Task StateFollowsEachKeyInOrderAndOutlivesTheProcessor()
    {
        await using var client = await Topic.OpenAsync();
        await using var producer = await client.WriterAsync();
        var states = new ConcurrentDictionary<string, string>();
        foreach (var round in new[] { "abc", "def" })
        {
            await producer.SendBatchAsync(
                from letter in round from key in "xyz" select new Message($"{letter}") { Key = $"{key}" });
            await client.ProcessAsync("s", "t", Append, ToTheEnd with { State = true });
        }

        Check.Equal("abcdef abcdef abcdef", string.Join(' ', states.Values));

        async Task Append(WorkItem item, CancellationToken token)
        {
            await Task.Delay(Random.Shared.Next(3), token);
            byte[] state = [.. item.State.GetValueOrDefault().Span, .. item.Payload.Span];
            item.Put(state);
            state.AsSpan().Clear();
            states[Encoding.UTF8.GetString(item.Key!.Value.Span)] = Encoding.UTF8.GetString(item.State!.Value.Span);
        }
    }

    public static async Task AnItemShowsItsOwnChangesAndRefusesBadOnesWhereTheyAreMade()
    {
        await using var client = await Topic.OpenAsync();
        await using var producer = await client.WriterAsync();
        await producer.SendAsync(new("x") { Key = "k" });
        await client.ProcessAsync("s", "t", Handle, ToTheEnd with { State = true, MaxAttempts = 1 });

        static async Task Handle(WorkItem item, CancellationToken token)
        {
            Check.That(item is { State: null, Timer: null, Attempt: 1, Timers: [] });
            Check.Contains("Key = \"k\", Attempt = 1, ReceivedMessage {", $"{item}");
            item.Put("");
            Check.That(item.State is { Length: 0 });
            Array.ForEach(["🐕", "\uffee", "a", "a"], name => item.SetTimer(name, DateTimeOffset.UtcNow.AddDays(1)));
            await Check.Throws<InvalidArgumentException>(() => Task.Run(() => item.SetTimer("b", default)));
            await Check.Throws<InvalidArgumentException>(() => Task.Run(() => item.Emit("s", "t", "\ud800")));
            await Check.Throws<ArgumentNullException>(() => Task.Run(() => item.Put((string)null!)));
            Check.Equal("a \uffee 🐕", string.Join(' ', item.Timers.Select(timer => timer.Name)));
            item.Delete();
            Check.That(item is { State: null, Timers: [] });
        }
    }

    public static async Task EverySortOfExceptionIsLoggedAndRetried()
    {
        await using var client = await Topic.OpenAsync(1);
        var attempts = 0U;
        await client.ProcessAsync("s", "t", Handle, ToTheEnd);
        Check.Equal(6U, attempts);
        await Check.Eventually(() => Logs.Entries.Any(
            it => it.Message.Contains("System.FormatException: bad \ufffd") && it.Message.Contains("   at ")));

        Task Handle(WorkItem item, CancellationToken token) => (attempts = item.Attempt) switch
        {
            1 => throw new FormatException("bad \ud800"),
            2 => Task.FromException(new IOException()),
            3 => Task.FromCanceled(new(canceled: true)),
            4 => null!,
            5 => throw new UnprintableException(),
            _ => Task.CompletedTask,
        };
    }

    public static async Task AFatalEndingIsThrownAndLeavesTheItemUnfinished()
    {
        await using var client = await Topic.OpenAsync(1);
        var failure = await Check.Throws<HandlerFailedException>(
            () => client.ProcessAsync("s", "t", (item, token) => Task.Run(() => item.Fail("no disk"), token), Endless));
        Check.Contains("no disk", failure.Message);
        Check.Equal("0", await client.RestAsync());
    }

    public static async Task ABatchThatThrowsComesAgainWhole()
    {
        await using var client = await Topic.OpenAsync(25);
        var finished = new ConcurrentQueue<WorkItem[]>();
        var options = ToTheEnd with { Order = ProcessingOrder.None, BatchSize = 10 };
        await client.ProcessBatchesAsync("s", "t", Handle, options);
        Check.Equal(25, finished.Sum(batch => batch.Length));
        Check.That(finished.Max(batch => batch.Length) <= 10);

        async Task Handle(IReadOnlyList<WorkItem> items, CancellationToken token)
        {
            await Task.Yield();
            Check.That(items.All(item => item.Attempt > 1));
            finished.Enqueue([.. items]);
        }
    }

    public static async Task CancellingLetsTheRunningItemFinishAndSaves()
    {
        await using var client = await Topic.OpenAsync(3);
        using var source = new CancellationTokenSource();
        var cancelled = await Check.Throws<OperationCanceledException>(
            () => client.ProcessAsync("s", "t", Handle, InOrder, source.Token));
        Check.Equal(source.Token, cancelled.CancellationToken);
        Check.That(await client.RestAsync() is "1 2" or "2" or "");

        async Task Handle(WorkItem item, CancellationToken token)
        {
            await source.CancelAsync();
            await Task.Delay(Check.Brief, token);
        }
    }

    public static async Task AnAbandonedHandlersTokenIsCancelled()
    {
        await using var client = await Topic.OpenAsync(1);
        foreach (var batches in new[] { false, true })
        {
            var (started, cancelled, options) = (new Gate(), new Gate(), Endless with { Group = $"{batches}" });
            await using var processor = await (batches
                ? client.BatchProcessorAsync("s", "t", Handle, options)
                : client.ProcessorAsync("s", "t", Handle, options));
            await started.Opened;
            Check.That(!cancelled.Opened.IsCompleted);
            Check.That(await processor.ShutdownAsync(timeout: Check.Brief) is { Clean: false, Abandoned: 1 });
            await cancelled.Opened;

            Task Handle(object items, CancellationToken token)
            {
                token.Register(cancelled.Open);
                started.Open();
                return Task.Delay(Timeout.Infinite, token);
            }
        }
    }

    public static async Task AHandlerMayCloseItsProcessorButNotWaitForIt()
    {
        await using var client = await Topic.OpenAsync(3);
        var (own, closed) = (new TaskCompletionSource<Processor>(), new Gate());
        await using var processor = await client.ProcessorAsync("s", "t", Handle, InOrder);
        var stopped = processor.WaitUntilStoppedAsync();
        own.SetResult(processor);
        await closed.Opened;
        Check.That((await stopped).Clean);
        Check.Equal("1 2", await client.RestAsync());

        async Task Handle(WorkItem item, CancellationToken token)
        {
            var processor = await own.Task;
            await Check.Throws<ConflictException>(() => processor.WaitUntilStoppedAsync(token));
            await Check.Throws<ConflictException>(() => processor.ShutdownAsync(null, token));
            await processor.CloseAsync(token);
            await Task.Run(processor.Dispose, token);
            closed.Open();
        }
    }

    public static async Task ARunningProcessorIsNotCollectedAndAClosedOneFreesEverything()
    {
        await using (var client = await Topic.OpenAsync())
        {
            var handled = new Gate();
            await StartAsync(client, handled);
            GC.Collect();
            GC.WaitForPendingFinalizers();
            await using var producer = await client.WriterAsync();
            await producer.SendAsync("x");
            await handled.Opened;
        }

        await Check.Eventually(() => Check.Collected() && Native.OpenHandles() == 0);

        static async Task StartAsync(Client client, Gate handled) =>
            await client.ProcessorAsync("s", "t", (_, token) => Task.Run(handled.Open, token), Endless);
    }

    public static async Task AWorkerDoesNotKeepTheThreadThatEndedAHandler()
    {
        await using var client = await Topic.OpenAsync(20);
        var strays = 0;
        await client.ProcessAsync("s", "t", Handle, ToTheEnd with { Concurrency = 1 });
        Check.Equal(0, strays);

        Task Handle(WorkItem item, CancellationToken token)
        {
            strays += Thread.CurrentThread.IsThreadPoolThread ? 0 : 1;
            var done = new TaskCompletionSource();
            new Thread(() =>
            {
                // Gives the worker time to await, so that it resumes on this thread.
                Thread.Sleep(1);
                done.SetResult();
            }).Start();
            return done.Task;
        }
    }

    public static async Task ANullHandlerOpensNothing()
    {
        await using var client = await Topic.OpenAsync();
        var missing = await Check.Throws<ArgumentNullException>(() => client.ProcessAsync("s", "t", null!, Endless));
        Check.Equal("handler", missing.ParamName);
        Check.Equal(0, (await client.ListGroupsAsync("s", "t")).Count);
    }

    public static async Task EventsEndWhenTheProcessorStops()
    {
        await using var client = await Topic.OpenAsync(1);
        var options = ToTheEnd with { OnExhausted = OnExhausted.Skip };
        await using var processor = await client.ProcessorAsync(
            "s", "t", (item, token) => Task.Run(() => item.Reject("odd"), token), options);
        Check.That((await processor.EventsAsync().ToListAsync()).Any(it => it.Kind == ProcessorEventKind.Skipped));
    }

    private sealed class UnprintableException : Exception
    {
        public override string Message => throw new NotSupportedException();
    }
}

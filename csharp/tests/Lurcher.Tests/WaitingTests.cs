namespace Lurcher.Tests;

internal static class WaitingTests
{
    public static async Task CancellingALoopThrowsWithItsToken()
    {
        await using var client = await Topic.OpenAsync();
        await using var consumer = await client.ReaderAsync(stopAtEnd: false);
        using var source = new CancellationTokenSource(Check.Brief);
        var cancelled = await Check.Throws<OperationCanceledException>(async () =>
        {
            await foreach (var message in consumer.WithCancellation(source.Token))
            {
                Check.That(message is null);
            }
        });
        Check.Equal(source.Token, cancelled.CancellationToken);
        await Check.Throws<LurcherTimeoutException>(async () => await consumer.NextAsync(Check.Brief));
    }

    public static async Task ACancelledTokenStartsNothing()
    {
        await using var client = await Topic.OpenAsync(2);
        await using var producer = await client.WriterAsync();
        await using var consumer = await client.ReaderAsync();
        var cancelled = new CancellationToken(canceled: true);
        Check.Equal("0", (await consumer.NextAsync()).Text());
        Check.That(consumer.NextAsync(cancelled).AsTask().IsCanceled);
        Check.That(producer.EnqueueAsync("x", cancelled).AsTask().IsCanceled);
        Check.That(producer.SendAsync("x", cancelled).IsCanceled);
        Check.That(Client.ConnectAsync("embedded+temp:", cancelled).IsCanceled);
        Check.That(consumer.SeekAsync(Position.First, cancelled).IsCanceled);
        Check.That(client.ProcessAsync("s", "t", (_, _) => Task.CompletedTask, cancelled).IsCanceled);
        await producer.FlushAsync();
        Check.Equal("1", (await consumer.NextAsync()).Text());
        Check.Equal(2UL, (await client.GetTopicAsync("s", "t")).Messages);
    }

    public static async Task ReadsCancelledAtRandomLoseNothing()
    {
        await using var client = await Topic.OpenAsync();
        await using var producer = await client.WriterAsync();
        var options = new ConsumerOptions { PollInterval = TimeSpan.FromMilliseconds(1) };
        await using var consumer = await client.ConsumerAsync("s", "t", options);
        for (var n = 0; n < 300; n++)
        {
            using var source = new CancellationTokenSource();
            var read = consumer.NextAsync(source.Token).AsTask();
            await producer.SendAsync($"{n}");
            Thread.SpinWait(Random.Shared.Next(20_000));
            await source.CancelAsync();
            await Task.WhenAny(read);
            Check.Equal($"{n}", (read.IsCanceled ? await consumer.NextAsync() : await read).Text());
        }
    }

    public static async Task CallsToAFrozenServerTimeOutOrAreCancelled()
    {
        using var server = new Server();
        await using var client = await Topic.OpenAsync(url: server.Url);
        await using var producer = await client.WriterAsync();
        await server.FreezeAsync();

        var late = await Check.Throws<LurcherTimeoutException>(() => client.ListStreamsAsync(Check.Brief));
        Check.That(late is { Kind: ErrorKind.Timeout, Retryable: true });
        await producer.EnqueueAsync("kept");
        await Check.Throws<OutcomeUnknownException>(() => producer.FlushAsync(Check.Brief));
        using var source = new CancellationTokenSource();
        Task[] calls = [producer.FlushAsync(source.Token), Client.ConnectAsync(server.Url, null, source.Token)];
        await source.CancelAsync();
        await Check.Throws<OperationCanceledException>(() => Task.WhenAll(calls));
        Check.That(calls.All(call => call.IsCanceled));

        server.Thaw();
        await producer.FlushAsync(Timeout.InfiniteTimeSpan);
        Check.Equal("kept", await client.RestAsync());
    }

    public static async Task EnqueueWaitsOnlyForRoom()
    {
        using var server = new Server();
        await using var client = await Topic.OpenAsync(url: server.Url);
        await using var producer = await client.WriterAsync(new() { BufferBytes = 100_000 });
        await server.FreezeAsync();
        var large = new byte[60_000];
        Check.That(producer.EnqueueAsync(large).AsTask().IsCompletedSuccessfully);
        await Check.Throws<BufferFullException>(async () => await producer.EnqueueAsync(large, Check.Brief));
        var waiting = producer.EnqueueAsync(large).AsTask();
        Check.That(!waiting.IsCompleted);
        server.Thaw();
        await waiting;
        await producer.FlushAsync();
        Check.Equal(2UL, (await client.GetTopicAsync("s", "t")).Messages);
    }

    public static async Task ContinuationsRunOnThePoolAndMayBlock()
    {
        await using var client = await Topic.OpenAsync();
        await using var producer = await client.WriterAsync();
        await using var consumer = await client.ReaderAsync(stopAtEnd: false);
        var onPool = consumer.NextAsync().AsTask().ContinueWith(
            _ => client.PingAsync().Wait(Check.Patience) && Thread.CurrentThread.IsThreadPoolThread,
            TaskContinuationOptions.ExecuteSynchronously);
        await producer.SendAsync("x");
        Check.That(await onPool);
    }

    public static async Task ConcurrentSendsGetTheirOwnReceipts()
    {
        await using var client = await Topic.OpenAsync();
        await using var producer = await client.WriterAsync();
        var receipts = await Task.WhenAll(
            Enumerable.Range(0, 500).Select(n => Task.Run(() => producer.SendAsync($"{n}"))));
        var stored = (await client.RestAsync()).Split(' ');
        Check.That(receipts.Index().All(it => stored[it.Item.Offset!.Value] == $"{it.Index}"));
    }
}

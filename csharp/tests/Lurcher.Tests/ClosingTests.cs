using System.Runtime.CompilerServices;
using Lurcher.Interop;

namespace Lurcher.Tests;

internal static class ClosingTests
{
    private static readonly ProducerOptions Impatient = new() { DeliveryTimeout = Check.Brief };

    public static async Task DisposingFlushesEitherWay()
    {
        await using var client = await Topic.OpenAsync();
        await using (var producer = await client.WriterAsync())
        {
            await producer.EnqueueAsync("a");
        }

        using (var producer = await client.WriterAsync())
        {
            await producer.EnqueueAsync("b");
        }

        Check.Equal("a b", await client.RestAsync());
    }

    public static async Task CloseThrowsTheUndeliveredMessagesWhole()
    {
        using var server = new Server();
        await using var client = await Topic.OpenAsync(url: server.Url);
        var producer = await client.WriterAsync();
        await server.FreezeAsync();
        var headers = new Headers { ["n"] = 1, ["raw"] = new byte[] { 1 } };
        var message = new Message("lost") { Key = "k", Id = 7, Headers = headers };
        await producer.EnqueueAsync(message);
        var failure = await Check.Throws<DeliveryFailedException>(() => producer.CloseAsync(Check.Brief));
        server.Thaw();
        Check.Equal(message, failure.Undelivered.Single().Message with { Partition = null });
    }

    public static async Task DisposingLogsALossAndHidesNoException()
    {
        using var server = new Server();
        await using var client = await Topic.OpenAsync(url: server.Url);
        await Check.Throws<FormatException>(async () =>
        {
            await using var producer = await client.WriterAsync(Impatient);
            await server.FreezeAsync();
            await producer.EnqueueAsync("lost");
            throw new FormatException();
        });
        server.Thaw();
        var entry = Logs.Entries.Single(entry => entry.Exception is not null);
        Check.Equal(LurcherLogLevel.Error, entry.Level);
        Check.Equal("lost", entry.Exception!.Undelivered.Single().Message.Payload);
    }

    public static async Task ClosingInsideTheLoopLeavesTheMessageReadable()
    {
        var client = await Topic.OpenAsync(3);
        await using var consumer = await client.ReaderAsync();
        var seen = new List<ReceivedMessage>();
        await Check.Throws<ClosedException>(async () =>
        {
            await foreach (var message in consumer)
            {
                seen.Add(message);
                await client.CloseAsync();
            }
        });
        GC.Collect();
        Check.Equal("0", seen.Single().Text());
    }

    public static async Task ACollectedProducerIsFlushedWithAWarning()
    {
        await using var client = await Topic.OpenAsync();
        await using var consumer = await client.ReaderAsync(stopAtEnd: false);
        await AbandonAProducerAsync(client);
        await Check.Eventually(
            () => Check.Collected() && Logs.Entries.Any(it => it.Message.Contains("producer was never closed")));
        Check.Equal("abandoned", (await consumer.NextAsync()).Text());
    }

    public static async Task ACollectedClientIsFlushedWithAWarningButNotWhileItsProducerIsInUse()
    {
        using var server = new Server();
        await using var client = await Topic.OpenAsync(url: server.Url);
        await using var consumer = await client.ReaderAsync(stopAtEnd: false);
        await Task.Run(async () =>
        {
            var producer = await (await Client.ConnectAsync(server.Url)).WriterAsync();
            Check.Collected();
            await producer.SendAsync("used");
            await producer.EnqueueAsync("abandoned");
        });
        await Check.Eventually(() => Check.Collected() && OpenClients.All.Count() == 1
            && Logs.Entries.Any(it => it.Message.Contains("client was never closed")));
        Check.Equal("used abandoned", string.Join(' ', await consumer.Take(2).Select(Topic.Text).ToListAsync()));
    }

    public static async Task HandlesReturnToZero()
    {
        await using (var client = await Topic.OpenAsync())
        {
            for (var n = 0; n < 200; n++)
            {
                using var source = new CancellationTokenSource();
                var opening = client.ProducerAsync("s", n % 5 == 0 ? "missing" : "t", null, source.Token);
                Thread.SpinWait(Random.Shared.Next(20_000));
                await source.CancelAsync();
                if ((await Task.WhenAny(opening)).IsCompletedSuccessfully)
                {
                    await (await opening).CloseAsync();
                }
            }
        }

        await Check.Eventually(() => Check.Collected() && Native.OpenHandles() == 0);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static async Task AbandonAProducerAsync(Client client) =>
        await (await client.WriterAsync()).EnqueueAsync("abandoned");
}

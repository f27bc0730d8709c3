// The soak program. soak/README.md says what it must do.

using Lurcher;
using Lurcher.Interop;

const string Stream = "csharp";
// The pool would otherwise add and retire threads as it pleases.
ThreadPool.SetMinThreads(2, 2);
ThreadPool.SetMaxThreads(2, 2);
var url = Environment.GetEnvironmentVariable("LURCHER_URL")!;
var message = new Message(new byte[100]) { Key = "key", Headers = new() { ["source"] = "soak" } };

await using (var client = await Client.ConnectAsync(url))
{
    await client.EnsureTopicAsync(Stream, "lasting");
    await client.EnsureTopicAsync(Stream, "passing");
    var token = await client.CreateTokenAsync(Stream);
    await using var producer = await client.ProducerAsync(Stream, "lasting");
    await using var consumer = await client.ConsumerAsync(Stream, "lasting");
    while (Console.ReadLine() is not null)
    {
        Console.WriteLine($"calls {await PassAsync(token) + await ExchangeAsync(client, producer, consumer)}");
    }
}

Console.WriteLine($"handles {Native.OpenHandles()}");

async Task<int> PassAsync(string token)
{
    await using var client = await Client.ConnectAsync(url, new() { Token = token });
    using var producer = await client.ProducerAsync(Stream, "passing");
    await using var consumer = await client.ConsumerAsync(Stream, "passing", new() { Group = "soak" });
    var calls = await ExchangeAsync(client, producer, consumer);
    await consumer.CommitAsync();
    return calls;
}

async Task<int> ExchangeAsync(Client client, Producer producer, Consumer consumer) =>
    await RepeatAsync(240, () => producer.EnqueueAsync(message).AsTask())
    + await RepeatAsync(1, () => producer.FlushAsync())
    + await RepeatAsync(10, () => producer.SendAsync(message))
    + await RepeatAsync(250, async () => Verify((await consumer.NextAsync())!))
    + await RepeatAsync(2, () => FailAsync<NotFoundException>(client.GetTopicAsync(Stream, "missing")))
    + await RepeatAsync(2, async () =>
    {
        using var source = new CancellationTokenSource(1);
        await FailAsync<OperationCanceledException>(consumer.NextAsync(source.Token).AsTask());
    });

static async Task<int> RepeatAsync(int times, Func<Task> call)
{
    for (var done = 0; done < times; done++)
    {
        await call();
    }

    return times;
}

static async Task FailAsync<T>(Task call) where T : Exception
{
    try
    {
        await call;
    }
    catch (T)
    {
        return;
    }

    throw new InvalidOperationException($"a call did not throw {typeof(T).Name}");
}

void Verify(ReceivedMessage read)
{
    if (!read.Payload.Span.SequenceEqual(message.Payload.ToMemory().Span))
    {
        throw new InvalidOperationException($"the wrong payload in {read}");
    }
}

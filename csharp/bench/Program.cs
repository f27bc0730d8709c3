// The benchmark's contender. bench/README.md says what it must do.

using Lurcher;
using Lurcher.Bench;

await using var client = await Client.ConnectAsync(Environment.GetEnvironmentVariable("LURCHER_URL")!);
Console.WriteLine("ready");
while (Console.ReadLine() is { } line)
{
    var order = Order.Parse(line);
    if (order.Workload is "read" or "iterate")
    {
        ConsumerOptions options = order.Workload == "read"
            ? new() { BatchSize = 10_000 }
            : new() { Group = order.Group };
        var consumer = await client.ConsumerAsync(order.Stream, order.Topic, options);
        await RunAsync(1, consumer, (_, tally) => order.Workload == "read"
            ? Workloads.ReadAsync(consumer, order, tally)
            : Workloads.IterateAsync(consumer, order, tally));
    }
    else
    {
        var producer = await client.ProducerAsync(order.Stream, order.Topic);
        await RunAsync(order.Tasks, producer, (task, tally) => order.Workload switch
        {
            "batches" => Workloads.SendBatchesAsync(producer, order, order.Tasks > 1 ? (uint)task : null, tally),
            "enqueue" => Workloads.EnqueueAsync(producer, order, tally),
            "sends" => Workloads.SendAsync(producer, order, tally),
            _ => throw new NotSupportedException($"there is no workload {order.Workload}"),
        });
    }
}

static async Task RunAsync(int tasks, IAsyncDisposable opened, Func<int, Tally, Task> work)
{
    var start = TimeProvider.System.GetTimestamp();
    var tallies = await Task.WhenAll(Enumerable.Range(0, tasks).Select(task => Task.Run(async () =>
    {
        var tally = new Tally();
        await work(task, tally);
        return tally;
    })));
    var elapsed = (long)TimeProvider.System.GetElapsedTime(start).TotalNanoseconds;
    Console.WriteLine($"done {elapsed} {tallies.Sum(it => it.Messages)} {tallies.Sum(it => it.Sum)}");
    Console.ReadLine();
    await opened.DisposeAsync();
    Console.WriteLine($"steps {string.Join(' ', tallies.SelectMany(it => it.Steps))}");
}

using System.Text;
using Lurcher;

const int Events = 1_000;
var url = args.FirstOrDefault() ?? "embedded+temp:"; // or "embedded:./data", or "iggy://user:password@host:8090"

await using var client = await Client.ConnectAsync(url);

await client.EnsureTopicAsync("shop", "orders", new() { Partitions = 3, Durability = Durability.Persisted });
var topic = await client.GetTopicAsync("shop", "orders");
Console.WriteLine($"Topic {topic.Name} has {topic.Partitions} partitions and is {topic.Durability}.");

await using (var producer = await client.ProducerAsync("shop", "orders"))
{
    var paid = new Message("paid") { Key = "customer-7", Headers = new() { ["source"] = "web" } };
    var receipt = await producer.SendAsync(paid); // acknowledged
    Console.WriteLine($"Sent to partition {receipt.Partition} at offset {receipt.Offset}.");

    for (var n = 0; n < Events; n++)
    {
        await producer.EnqueueAsync(new($"event {n}") { Key = $"customer-{n % 50}" }); // buffered
    }

    await producer.FlushAsync(); // all acknowledged, or throws
    Console.WriteLine($"Enqueued and flushed {Events} more.");
}

await using var consumer = await client.ConsumerAsync("shop", "orders", new() { Group = "billing", StopAtEnd = true });
var read = 0;
await foreach (var message in consumer)
{
    read++;
    if (message.Headers.TryGetValue("source", out var source))
    {
        Console.WriteLine($"Read \"{Encoding.UTF8.GetString(message.Payload.Span)}\" from {source.GetString()}.");
    }
}

Console.WriteLine($"Read {read} messages in the group billing.");
if (topic.Durability != Durability.Persisted || read <= Events)
{
    throw new InvalidOperationException("The topic is not persisted, or messages are missing.");
}

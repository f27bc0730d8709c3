// Creates a persisted topic, sends to it and reads it back.

// splice: quick
using System.Text;
using Lurcher;

var url = args.FirstOrDefault() ?? "embedded+temp:"; // or "embedded:./data", or "iggy://user:password@host:8090"
await using var client = await Client.ConnectAsync(url);
await client.EnsureTopicAsync("shop", "orders", new() { Partitions = 3, Durability = Durability.Persisted });

await using var producer = await client.ProducerAsync("shop", "orders");
await producer.SendAsync(new("paid") { Key = "customer-7", Headers = new() { ["source"] = "web" } }); // acknowledged
await producer.EnqueueAsync(new("shipped") { Key = "customer-7" }); // buffered
await producer.FlushAsync(); // all acknowledged, or throws

await using var consumer = await client.ConsumerAsync("shop", "orders", new() { Group = "billing", StopAtEnd = true });
await foreach (var message in consumer) // or consumer.BatchesAsync()
{
    var text = Encoding.UTF8.GetString(message.Payload.Span);
    Console.WriteLine($"{message.Partition}:{message.Offset} {text} {message.Headers}");
}
// splice: end

var topic = await client.GetTopicAsync("shop", "orders");
var read = client.Metrics().Total.MessagesReceived;
Console.WriteLine($"Topic {topic.Name} has {topic.Partitions} partitions and is {topic.Durability}.");
if (topic.Durability != Durability.Persisted || read < 2)
{
    throw new InvalidOperationException("The topic is not persisted, or messages are missing.");
}

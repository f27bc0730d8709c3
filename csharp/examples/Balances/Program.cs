// Keeps a balance for each account, with many accounts handled at once and each account's payments in order.

using System.Text;
using Lurcher;

const int Accounts = 20, Payments = 400;

await using var client = await Client.ConnectAsync(args.FirstOrDefault() ?? "embedded+temp:");
await client.EnsureTopicAsync("bank", "payments", new() { Partitions = 4, Durability = Durability.Persisted });
await client.EnsureTopicAsync("bank", "statements");

await using var payments = await client.ProducerAsync("bank", "payments");
for (var n = 0; n < Payments; n++)
{
    await payments.EnqueueAsync(new("5") { Key = $"account-{n % Accounts}" });
}

await payments.FlushAsync();

// splice: process
// A service leaves StopAtEnd out, and passes its stopping token.
var options = new ProcessorOptions { Group = "ledger", State = true, StopAtEnd = true };
var report = await client.ProcessAsync("bank", "payments", BookAsync, options);

static async Task BookAsync(WorkItem item, CancellationToken cancellationToken)
{
    await Task.Delay(5, cancellationToken); // stands for a call to a slow service
    var balance = (item.State is { } state ? Amount(state) : 0) + Amount(item.Payload);
    item.Put($"{balance}"); // exactly once for each payment
    item.Emit("bank", "statements", new($"{balance}") { Key = item.Key }); // at least once
}
// splice: end

var balances = new Dictionary<string, long>();
await using var statements = await client.ConsumerAsync("bank", "statements", new() { StopAtEnd = true });
await foreach (var statement in statements)
{
    balances[Encoding.UTF8.GetString(statement.Key!.Value.Span)] = Amount(statement.Payload);
}

Console.WriteLine($"{balances.Count} accounts hold {balances.Values.Sum()} in all. {report}");
return report.Clean && balances.Values.Sum() >= 5 * Payments ? 0 : 1;

static long Amount(ReadOnlyMemory<byte> text) => long.Parse(text.Span, provider: null);

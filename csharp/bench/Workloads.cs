namespace Lurcher.Bench;

/// <summary>One task's share of each workload.</summary>
internal static class Workloads
{
    private const int Step = 1_000;

    public static async Task SendBatchesAsync(Producer producer, Order order, uint? partition, Tally tally)
    {
        for (var left = order.Messages / order.Tasks; left > 0; left -= Step)
        {
            var batch = new List<Message>(Step);
            while (batch.Count < Math.Min(left, Step))
            {
                batch.Add(new(order.Payload) { Partition = partition });
            }

            await producer.SendBatchAsync(batch);
            tally.Messages += batch.Count;
            tally.EndStep();
        }
    }

    public static async Task EnqueueAsync(Producer producer, Order order, Tally tally)
    {
        while (tally.Messages < order.Messages)
        {
            await producer.EnqueueAsync(order.Payload);
            if (++tally.Messages % Step == 0)
            {
                tally.EndStep();
            }
        }

        await producer.FlushAsync();
    }

    public static async Task SendAsync(Producer producer, Order order, Tally tally)
    {
        for (; tally.Messages < order.Messages / order.Tasks; tally.Messages++)
        {
            await producer.SendAsync(order.Payload);
            tally.EndStep();
        }
    }

    public static async Task ReadAsync(Consumer consumer, Order order, Tally tally)
    {
        await foreach (var batch in consumer.BatchesAsync())
        {
            foreach (var message in batch)
            {
                tally.Touch(message);
            }

            tally.EndStep();
            if (tally.Messages >= order.Messages)
            {
                break;
            }
        }
    }

    public static async Task IterateAsync(Consumer consumer, Order order, Tally tally)
    {
        await foreach (var message in consumer)
        {
            tally.Touch(message);
            if (tally.Messages % Step == 0)
            {
                tally.EndStep();
            }

            if (tally.Messages == order.Messages)
            {
                break;
            }
        }
    }
}

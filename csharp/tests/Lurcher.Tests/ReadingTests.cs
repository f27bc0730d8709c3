namespace Lurcher.Tests;

internal static class ReadingTests
{
    public static async Task ALoopThatEndsByItselfHandlesEverything()
    {
        await using var client = await Topic.OpenAsync(4);
        Check.Equal("0 1 2 3", await client.RestAsync());
        Check.Equal("", await client.RestAsync());
    }

    public static async Task BreakLeavesTheMessageToComeAgain()
    {
        await using var client = await Topic.OpenAsync(4);
        await using (var consumer = await client.ReaderAsync())
        {
            await foreach (var message in consumer)
            {
                if (message.Offset == 2)
                {
                    break;
                }
            }
        }

        Check.Equal("2 3", await client.RestAsync());
    }

    public static async Task AnExceptionLeavesTheWholeBatchToComeAgain()
    {
        await using var client = await Topic.OpenAsync(5);
        await Check.Throws<FormatException>(async () =>
        {
            await using var consumer = await client.ConsumerAsync("s", "t", new() { Group = "g", BatchSize = 1 });
            await foreach (var batch in consumer.BatchesAsync())
            {
                _ = batch[0].Offset < 3 ? batch : throw new FormatException();
            }
        });
        Check.Equal("3 4", await client.RestAsync());
    }

    public static async Task LoopsAndBatchesCarryOnFromEachOther()
    {
        await using var client = await Topic.OpenAsync(5);
        await using var consumer = await client.ReaderAsync();
        Check.Equal("0", (await consumer.FirstAsync()).Text());
        Check.Equal("1", (await consumer.FirstAsync()).Text());
        var rest = await consumer.BatchesAsync().SelectMany(batch => batch).Select(Topic.Text).ToListAsync();
        Check.Equal("2 3 4", string.Join(' ', rest));
        Check.That(await consumer.NextAsync() is null);
    }

    public static async Task ASeekDropsWhatWasFetchedAhead()
    {
        await using var client = await Topic.OpenAsync(5);
        await using var consumer = await client.ConsumerAsync("s", "t");
        Check.Equal("0", (await consumer.NextAsync()).Text());
        await consumer.SeekAsync(new Position.Offset(3));
        Check.Equal("3", (await consumer.NextAsync()).Text());
        await consumer.SeekAsync(Position.First);
        Check.Equal("0", (await consumer.NextAsync()).Text());
    }

    public static async Task CommittingAMessageCoversThoseUpToIt()
    {
        await using var client = await Topic.OpenAsync(4);
        var options = new ConsumerOptions { Group = "g", Commit = Commit.Manual, StopAtEnd = true };
        await using (var consumer = await client.ConsumerAsync("s", "t", options))
        {
            await consumer.CommitAsync((await consumer.ToListAsync())[1], CancellationToken.None);
        }

        Check.Equal("2 3", await client.RestAsync());
    }

    public static async Task OverlappingReadsConflictAndLeaveTheFirstAlone()
    {
        await using var client = await Topic.OpenAsync();
        await using var consumer = await client.ReaderAsync(stopAtEnd: false);
        await using var producer = await client.WriterAsync();
        var first = consumer.NextAsync();
        await Check.Throws<ConflictException>(async () => await consumer.NextBatchAsync());
        await producer.SendAsync("late");
        Check.Equal("late", (await first).Text());
    }
}

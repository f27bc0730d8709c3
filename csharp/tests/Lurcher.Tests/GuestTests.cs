using System.Diagnostics;
using System.Runtime.InteropServices;
using Lurcher.Interop;

namespace Lurcher.Tests;

/// <summary>What Lurcher does to the process that it runs in.</summary>
internal static class GuestTests
{
    public static Task IdleConsumersAndWorkersHoldNoThread() => Child.RunAsync(Idle);

    public static Task AHandlerThatNeverAwaitsSharesThePool() => Child.RunAsync(Hog);

    public static Task ClosesMayRaceWithCallsAndEachOther() => Child.RunAsync(Race);

    public static Task AHandlerMayCloseItsClient() => Child.RunAsync(CloseFromAHandler);

    public static Task AStartedProgramInheritsNoLockAndHarmsNoClient() => Child.RunAsync(Spawn);

    public static async Task APanicFailsPendingCallsAndTheHostLives() =>
        Check.Contains("Lurcher has a bug", (await Child.RunAsync(Panic)).Errors);

    public static async Task AMissingOrForeignLibraryNamesThePlatformAndTheRemedy()
    {
        var folder = Directory.CreateTempSubdirectory("lurcher-");
        try
        {
            foreach (var file in Directory.GetFiles(AppContext.BaseDirectory, "Lurcher*"))
            {
                File.Copy(file, Path.Join(folder.FullName, Path.GetFileName(file)));
            }

            await FailsAsync();
            await File.WriteAllTextAsync(Path.Join(folder.FullName, "liblurcher_c.so"), "for another processor");
            await FailsAsync();
        }
        finally
        {
            folder.Delete(recursive: true);
        }

        async Task FailsAsync()
        {
            using var child = new Child(folder.FullName, FailToLoad);
            var (output, _) = await child.FinishAsync();
            Check.Contains($"on {RuntimeInformation.RuntimeIdentifier}; use a Lurcher package", output);
        }
    }

    public static async Task ALibraryOfAnotherVersionIsRefused()
    {
        var refusal = await Check.Throws<UnsupportedException>(() => Task.Run(() => Native.Load("0123456789abcdef")));
        Check.Contains(Model.Hash, refusal.Message);
    }

    // With one thread in the pool, whatever held it would stop the whole program.
    private static void ShrinkThePool() => Check.That(ThreadPool.SetMinThreads(1, 1) && ThreadPool.SetMaxThreads(1, 1));

    private static async Task Idle()
    {
        ShrinkThePool();
        await using var client = await Topic.OpenAsync();
        await using var producer = await client.WriterAsync();
        var (before, handled) = (Threads(), new Gate());
        await using var processor = await client.ProcessorAsync(
            "s", "t", (_, token) => Task.Run(handled.Open, token), new() { Group = "g", Concurrency = 100 });
        var consumers = await Task.WhenAll(Enumerable.Range(0, 100).Select(_ => client.ConsumerAsync("s", "t")));
        var reads = consumers.Select(consumer => consumer.NextAsync().AsTask()).ToList();
        await Task.Delay(Check.Brief);
        Check.That(Threads() < before + 10);
        await producer.SendAsync("x");
        Check.That((await Task.WhenAll(reads)).All(message => message.Text() == "x"));
        await handled.Opened;

        static int Threads()
        {
            using var process = Process.GetCurrentProcess();
            return process.Threads.Count;
        }
    }

    private static async Task Hog()
    {
        const int Messages = 100;
        ShrinkThePool();
        await using var client = await Topic.OpenAsync(Messages);
        var (handled, handledBeforeOtherWork) = (0, Messages);
        var options = new ProcessorOptions { Group = "g", Concurrency = 1, StopAtEnd = true };
        await client.ProcessAsync("s", "t", Handle, options);
        Check.That(handledBeforeOtherWork < Messages / 2);

        Task Handle(WorkItem item, CancellationToken token)
        {
            if (++handled == 1)
            {
                ThreadPool.QueueUserWorkItem(_ => handledBeforeOtherWork = handled);
            }

            Thread.Sleep(1);
            return Task.CompletedTask;
        }
    }

    private static async Task Race()
    {
        for (var left = Check.Repetitions(10); left > 0; left--)
        {
            var client = await Topic.OpenAsync();
            var producer = await client.WriterAsync();
            var consumer = await client.ReaderAsync(stopAtEnd: false);
            Task[] users =
            [
                UntilClosed(() => producer.SendAsync("x")),
                UntilClosed(async () => await consumer.NextAsync()),
                UntilClosed(() => client.PingAsync()),
            ];
            await producer.SendAsync("x");
            await Task.WhenAll(
                Task.Run(() => client.CloseAsync()), Task.Run(() => client.CloseAsync()), Task.Run(client.Dispose));
            await Task.WhenAll(users);
            await Check.Throws<ClosedException>(async () => await producer.EnqueueAsync("x"));
            await Task.WhenAll(producer.CloseAsync(), consumer.CloseAsync(), client.CloseAsync());
        }

        static Task UntilClosed(Func<Task> call) => Task.Run(() => Check.Throws<ClosedException>(async () =>
        {
            while (true)
            {
                await call();
            }
        }));
    }

    private static async Task CloseFromAHandler()
    {
        var client = await Topic.OpenAsync(3);
        var seen = new List<WorkItem>();
        var options = new ProcessorOptions { Group = "g", Order = ProcessingOrder.Partition };
        Check.That((await client.ProcessAsync("s", "t", Handle, options)).Clean);
        await client.EventsAsync().ToListAsync();
        await Check.Throws<ClosedException>(() => client.PingAsync());
        Check.That(Check.Collected() && seen.Single().Message.Text() == "0");

        Task Handle(WorkItem item, CancellationToken token)
        {
            seen.Add(item);
            return client.CloseAsync(token);
        }
    }

    private static async Task Spawn()
    {
        var client = await Topic.OpenAsync(1, "embedded:data");
        using var program = Process.Start(new ProcessStartInfo("cat") { RedirectStandardInput = true })!;
        Check.Equal("0", await client.RestAsync());
        await client.CloseAsync();
        await using var again = await Client.ConnectAsync("embedded:data");
        Check.Equal(1UL, (await again.GetTopicAsync("s", "t")).Messages);
        program.StandardInput.Close();
        await program.WaitForExitAsync();
    }

    private static async Task Panic()
    {
        var client = await Topic.OpenAsync();
        var pending = (await client.ConsumerAsync("s", "t")).NextAsync().AsTask();
        await Check.Throws<InternalException>(() => Echo("panic"));
        var processing = client.ProcessAsync("s", "t", (_, _) => Task.CompletedTask, new() { Group = "g" });
        await client.PingAsync();
        Check.That(!pending.IsCompleted);
        await Task.WhenAny(Echo("panic in the background"));
        await Check.Throws<InternalException>(() => pending);
        await Check.Throws<InternalException>(() => processing);
        await client.CloseAsync();
        await using var fresh = await Topic.OpenAsync(1);
        Check.Equal("0", await fresh.RestAsync());

        // Only a debug build of the native library panics.
        static Task Echo(string name) =>
            Calls.RunAsync(null, Operation.Echo, writer => writer.WriteString(name), Reader.Nothing, null, default);
    }

    private static async Task FailToLoad() =>
        Console.WriteLine((await Check.Throws<UnsupportedException>(() => Topic.OpenAsync())).Message);
}

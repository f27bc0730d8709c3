using System.Runtime.CompilerServices;
using System.Runtime.Loader;

namespace Lurcher.Tests;

/// <summary>Several copies of the assembly in one process, as a host of plug-ins has.</summary>
internal static class LoadContextTests
{
    private static readonly int Plugins = Check.Repetitions(3);

    public static async Task CopiesWorkSideBySideAndAllFlushAtExit()
    {
        using var server = new Server();
        await using var client = await Topic.OpenAsync(url: server.Url);
        await Child.RunAsync(LoadThrice, server.Url);
        Check.Equal("x x x", await client.RestAsync());
    }

    public static async Task UnloadingInTheMidstOfCallsFlushesFreesTheContextAndSparesTheOthers()
    {
        using var server = new Server();
        await Child.RunAsync(UnloadBusyCopies, server.Url);
    }

    public static async Task UnloadingReportsWhatItCouldNotDeliver()
    {
        using var server = new Server();
        (await Topic.OpenAsync(url: server.Url)).Dispose();
        using var child = new Child(UnloadWithALoss, server.Url);
        await child.ExpectAsync("open");
        await server.FreezeAsync();
        child.Proceed();
        Check.Contains("1 message", (await child.FinishAsync()).Errors);
    }

    public static async Task ACopyWithNoOpenClientKeepsNoThreadAndCanStartAgain() =>
        Check.Equal(("", ""), await Child.RunAsync(LeaveIdleCopies));

    private static async Task LoadThrice(string url) => await Task.WhenAll(
        Buffer(url), RunIn(Load(collectible: false), Buffer, url), RunIn(Load(collectible: true), Buffer, url));

    private static async Task UnloadBusyCopies(string url)
    {
        await using (var client = await Topic.OpenAsync(url: url))
        {
            await client.EnsureTopicAsync("s", "empty");
            await using var consumer = await client.ConsumerAsync("s", "empty");
            var read = consumer.NextAsync();
            for (var n = 1; n <= Plugins; n++)
            {
                var context = await Task.Run(() => RunAndUnloadAsync(StayBusy, url));
                Check.Equal((ulong)n, (await client.GetTopicAsync("s", "t")).Messages);
                await Check.Eventually(() => Check.Collected() && !context.IsAlive && Threads() == 2);
            }

            await using var producer = await client.ProducerAsync("s", "empty");
            await producer.SendAsync("spared");
            Check.Equal("spared", (await read).Text());
        }

        await Check.Eventually(() => Check.Collected() && Interop.Native.OpenHandles() == 0);
    }

    private static async Task UnloadWithALoss(string url)
    {
        var context = await Task.Run(() => RunAndUnloadAsync(Lose, url));
        await Check.Eventually(() => Check.Collected() && !context.IsAlive);
    }

    private static async Task LeaveIdleCopies()
    {
        var contexts = Enumerable.Range(0, Plugins).Select(_ => Load(collectible: false)).ToList();
        for (var round = 0; round < 2; round++)
        {
            await Task.WhenAll(contexts.Select(context => RunIn(context, Visit, "embedded+temp:")));
            await Check.Eventually(() => Threads() == 0);
        }
    }

    // The plug-ins' programs.

    private static async Task Buffer(string url) =>
        await (await (await Client.ConnectAsync(url)).WriterAsync()).EnqueueAsync("x");

    private static async Task Visit(string url)
    {
        await using var client = await Topic.OpenAsync(1, url);
        Check.Equal("0", await client.RestAsync());
        await Check.Eventually(() => Threads() >= 2);
    }

    private static async Task StayBusy(string url)
    {
        var client = await Client.ConnectAsync(url);
        _ = (await client.ConsumerAsync("s", "empty")).NextAsync().AsTask();
        _ = client.EventsAsync().ToListAsync().AsTask();
        await client.ProcessorAsync("s", "t", (_, _) => Task.CompletedTask, new() { Group = "g" });
        await (await client.WriterAsync()).EnqueueAsync("x");
    }

    private static async Task Lose(string url)
    {
        var client = await Client.ConnectAsync(url);
        var producer = await client.WriterAsync(new() { DeliveryTimeout = Check.Brief });
        Child.Pause("open");
        await producer.EnqueueAsync("lost");
        _ = client.EventsAsync().ToListAsync().AsTask();
        _ = Client.ConnectAsync(url);
    }

    // The host's side.

    private static AssemblyLoadContext Load(bool collectible)
    {
        var context = new AssemblyLoadContext("plug-in", collectible);
        Check.That(context.LoadFromAssemblyPath(typeof(Client).Assembly.Location) != typeof(Client).Assembly);
        return context;
    }

    private static Task RunIn(AssemblyLoadContext context, Func<string, Task> program, string url) => Child.Become(
        context.LoadFromAssemblyPath(typeof(Check).Assembly.Location), $"{typeof(LoadContextTests)}",
        program.Method.Name, url);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static async Task<WeakReference> RunAndUnloadAsync(Func<string, Task> program, string url)
    {
        var context = Load(collectible: true);
        await RunIn(context, program, url);
        // The plug-in's frames, on which this may have resumed, would keep it loaded.
        await Task.Yield();
        context.Unload();
        return new(context, trackResurrection: true);
    }

    // Counts the SDK's own threads. That of the native library is named in lower case.
    private static int Threads() => Directory.GetDirectories("/proc/self/task").Count(thread =>
    {
        try
        {
            return File.ReadAllText(Path.Join(thread, "comm")).StartsWith("Lurcher ", StringComparison.Ordinal);
        }
        catch (IOException)
        {
            // It has just ended.
            return false;
        }
    });
}

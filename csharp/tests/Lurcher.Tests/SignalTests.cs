using System.Diagnostics;
using System.Runtime.InteropServices;

namespace Lurcher.Tests;

internal static class SignalTests
{
    public static async Task AnUnhandledSignalStillKillsAndNoAcceptedMessageIsLostInSilence()
    {
        using var server = new Server();
        await using var client = await Topic.OpenAsync(url: server.Url);
        foreach (var number in new[] { Posix.Int, Posix.Term, Posix.Hup })
        {
            var before = (await client.GetTopicAsync("s", "t")).Messages;
            using var child = new Child(Flood, server.Url);
            await child.ExpectAsync("flooding");
            child.Signal($"{number}");
            var (accepted, errors) = await child.FinishAsync(128 + number);
            var stored = (await client.GetTopicAsync("s", "t")).Messages - before;
            Check.That(stored >= (ulong)accepted.Length || errors.Contains("messages undelivered"));
        }
    }

    public static async Task AnUnhandledSignalWarnsOfWhatAFrozenServerDidNotTake()
    {
        using var server = new Server();
        (await Topic.OpenAsync(url: server.Url)).Dispose();
        using Child plain = new(Linger, server.Url, "none"), stuck = new(Linger, server.Url, "stick");
        await Task.WhenAll(plain.ExpectAsync("open"), stuck.ExpectAsync("open"));
        await server.FreezeAsync();
        await Task.WhenAll(new[] { plain, stuck }.Select(async child =>
        {
            child.Proceed();
            await child.ExpectAsync("buffered");
            child.Signal("TERM");
            var (_, errors) = await child.FinishAsync(128 + Posix.Term);
            Check.Contains("SIGTERM came with messages undelivered", errors);
        }));
    }

    public static async Task ASignalThatTheHostHandlesOrIgnoresClosesNothing() =>
        await Task.WhenAll("before after".Split().Select(async when =>
        {
            using var child = new Child(Survive, when);
            await child.ExpectAsync("open");
            child.Signal("HUP");
            child.Signal("TERM");
            Check.Equal(("", ""), await child.FinishAsync());
        }));

    public static async Task CtrlCInterruptsConnectReadAndFlushAndCloseStillWorks()
    {
        using var server = new Server();
        await using var client = await Topic.OpenAsync(url: server.Url);
        using var child = new Child(Interrupt, server.Url);
        await child.ExpectAsync("open");
        await server.FreezeAsync();
        child.Proceed();
        await child.ExpectAsync("waiting");
        child.Signal("INT");
        await child.ExpectAsync("interrupted");
        server.Thaw();
        Console.Write((await child.FinishAsync()).Output);
        Check.Equal("kept", await client.RestAsync());
    }

    private static async Task Flood(string url)
    {
        var producer = await (await Client.ConnectAsync(url)).WriterAsync();
        // Only the producer is left to lead to the client.
        Check.Collected();
        Console.WriteLine("flooding");
        while (true)
        {
            await producer.EnqueueAsync("x");
            Console.Write('.');
        }
    }

    private static async Task Linger(string url, string logger)
    {
        LurcherLog.Handler = Logs.Misbehaving(logger);
        await using var client = await Client.ConnectAsync(url);
        await using var producer = await client.WriterAsync();
        Child.Pause("open");
        await producer.EnqueueAsync("lost");
        Child.Pause("buffered");
    }

    private static async Task Survive(string when)
    {
        Posix.Ignore(Posix.Hup);
        var handled = new Gate();
        using var early = when == "before" ? Register() : null;
        await using var client = await Topic.OpenAsync();
        await using var producer = await client.WriterAsync();
        using var late = when == "after" ? Register() : null;
        Console.WriteLine("open");
        await handled.Opened;
        await producer.EnqueueAsync("later");
        await producer.FlushAsync();
        Check.Equal("later", await client.RestAsync());

        PosixSignalRegistration Register() => PosixSignalRegistration.Create(PosixSignal.SIGTERM, context =>
        {
            context.Cancel = true;
            handled.Open();
        });
    }

    private static async Task Interrupt(string url)
    {
        var client = await Client.ConnectAsync(url);
        var (producer, consumer) = (await client.WriterAsync(), await client.ConsumerAsync("s", "t"));
        var (source, clock) = (new CancellationTokenSource(), new Stopwatch());
        Console.CancelKeyPress += (_, press) =>
        {
            press.Cancel = true;
            clock.Start();
            source.Cancel();
        };
        Child.Pause("open");
        await producer.EnqueueAsync("kept");
        var token = source.Token;
        Task[] calls =
            [Client.ConnectAsync(url, null, token), consumer.NextAsync(token).AsTask(), producer.FlushAsync(token)];
        Console.WriteLine("waiting");
        await Task.WhenAny(Task.WhenAll(calls));
        clock.Stop();
        Check.That(calls.All(call => call.IsCanceled));
        Console.WriteLine("interrupted");
        await client.CloseAsync();
        Console.WriteLine($"       all three calls ended {clock.ElapsedMilliseconds} ms after Ctrl-C's handler began");
    }
}

namespace Lurcher.Tests;

internal static class MonitoringTests
{
    public static async Task RoutineWorkPrintsNothingAndLeavesNoFile()
    {
        using var server = new Server();
        using var child = new Child(Work, server.Url);
        Check.Equal(("", ""), await child.FinishAsync());
        Check.Equal(0, child.Folder.GetFileSystemInfos().Length);
    }

    public static async Task AStuckOrThrowingLoggerStallsNeitherTrafficNorExit()
    {
        using var server = new Server();
        (await Topic.OpenAsync(url: server.Url)).Dispose();
        foreach (var logger in new[] { "stick", "throw" })
        {
            using var relay = new Relay(server.Url);
            using var child = new Child(Reconnect, relay.Url, logger);
            await child.ExpectAsync("open");
            relay.Cut();
            Check.Contains("Lurcher: Warning", (await child.FinishAsync()).Errors);
        }
    }

    public static async Task AReconnectShowsInLogsEventsAndMetricsWithNoSecret()
    {
        using var server = new Server();
        using var relay = new Relay(server.Url);
        var client = await Topic.OpenAsync(3, relay.Url);
        Check.Equal("0 1 2", await client.RestAsync());
        relay.Cut();
        var events = await client.EventsAsync().TakeWhile(it => it.Kind != ClientEventKind.LoggedInAgain).ToListAsync();
        Check.Equal((ClientEventKind.Connected, ClientEventKind.ConnectionLost), (events[0].Kind, events[^1].Kind));
        await Check.Eventually(() => client.Metrics().Reconnects == 1
            && Logs.Entries.Any(it => it.Level == LurcherLogLevel.Warning)
            && Logs.Entries.Any(it => it.Level == LurcherLogLevel.Information));
        Check.That(client.Metrics().Total is { MessagesSent: 3, MessagesReceived: 3 });
        Check.Contains("lurcher_reconnects_total 1", client.PrometheusMetrics());
        var wrong = server.Url.Replace("22@", "22x@");
        var refusal = await Check.Throws<LurcherException>(() => Client.ConnectAsync(wrong));
        object[] shown = [client, client.Metrics(), client.PrometheusMetrics(), refusal, .. events, .. Logs.Entries];
        Check.That(!string.Concat(shown).Contains("hunter22"));

        var rest = client.EventsAsync().ToListAsync().AsTask();
        await client.CloseAsync();
        await rest;
        Check.Equal(0, await client.EventsAsync().CountAsync());
    }

    private static async Task Work(string url)
    {
        await using var client = await Topic.OpenAsync(2, url);
        Check.Equal("0 1", await client.RestAsync());
        await client.ProcessAsync("s", "t", (_, _) => Task.CompletedTask, new() { Group = "p", StopAtEnd = true });
    }

    private static async Task Reconnect(string url, string logger)
    {
        var called = new Gate();
        LurcherLog.Handler = (_ => called.Open()) + Logs.Misbehaving(logger);
        await using var client = await Client.ConnectAsync(url);
        await using var producer = await client.WriterAsync();
        Console.WriteLine("open");
        await called.Opened;
        await producer.SendAsync("x");
    }
}

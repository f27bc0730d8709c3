using System.Diagnostics;
using System.Runtime.InteropServices;

namespace Lurcher.Interop;

/// <summary>Gives buffered messages time to go out before a signal ends the process, and warns of the rest.</summary>
/// <remarks>
/// .NET runs no exit hook then, and does not say whether a later handler will cancel the signal. So this closes
/// nothing, and watches the metrics in place of a flush, which would take a report of lost messages from its caller.
/// </remarks>
internal static class Signals
{
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(2);

    // How long the process is given to end, before it is taken to have survived the signal.
    private static readonly TimeSpan Aftermath = TimeSpan.FromMilliseconds(500);

    private static readonly Lazy<PosixSignalRegistration[]> Registrations = new(() =>
        [.. new[] { PosixSignal.SIGINT, PosixSignal.SIGTERM, PosixSignal.SIGHUP, PosixSignal.SIGQUIT }
            .Select(signal => PosixSignalRegistration.Create(signal, OnSignal))]);

    private static Task s_survived = Task.CompletedTask;

    public static Producer Watch(Producer producer)
    {
        _ = Registrations.Value;
        return producer;
    }

    /// <summary>Stops watching for good.</summary>
    public static void Finish()
    {
        foreach (var registration in Registrations.IsValueCreated ? Registrations.Value : [])
        {
            registration.Dispose();
        }
    }

    /// <summary>Keeps an enqueue from succeeding while the process may be about to lose its message.</summary>
    public static ValueTask Hold(Task enqueueing) =>
        enqueueing.IsCompleted && Volatile.Read(ref s_survived).IsCompleted ? new(enqueueing) : HoldAsync(enqueueing);

    private static async ValueTask HoldAsync(Task enqueueing)
    {
        await enqueueing.ConfigureAwait(false);
        await Volatile.Read(ref s_survived).ConfigureAwait(false);
    }

    private static void OnSignal(PosixSignalContext context)
    {
        if (context.Cancel)
        {
            return;
        }

        var survived = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
        Interlocked.Exchange(ref s_survived, survived.Task);
        try
        {
            var clock = Stopwatch.StartNew();
            while (Unsent().Count > 0 && clock.Elapsed < Patience)
            {
                Thread.Sleep(5);
            }

            if (Unsent() is { Count: > 0 } unsent)
            {
                var topics = unsent.Select(it => $"{it.BufferedBytes} bytes for {it.Stream}/{it.Topic}");
                Forwarding.WriteNow(new(
                    LurcherLogLevel.Warning,
                    $"{context.Signal} came with messages undelivered ({string.Join(", ", topics)}); "
                    + "they are lost unless the application handles the signal"));
            }
        }
        finally
        {
            _ = Task.Delay(Aftermath).ContinueWith(_ => survived.SetResult(), TaskScheduler.Default);
        }
    }

    private static List<TopicMetrics> Unsent() =>
        [.. OpenClients.All.SelectMany(Topics).Where(topic => topic.BufferedBytes > 0)];

    private static IReadOnlyList<TopicMetrics> Topics(Handle client)
    {
        try
        {
            return new Client(client).Metrics().Topics;
        }
        catch (LurcherException)
        {
            // A client that has closed or failed has told its caller.
            return [];
        }
    }
}

using System.Collections.Concurrent;

namespace Lurcher.Interop;

/// <summary>The clients that this copy of the assembly has opened, until they have finished closing.</summary>
internal static class OpenClients
{
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(5);
    private static readonly ConcurrentDictionary<ulong, (WeakReference<Handle> Client, Lifetime.Lease Use)> Open = [];

    public static IEnumerable<Handle> All =>
        Open.Values.Select(it => it.Client.TryGetTarget(out var client) ? client : null).OfType<Handle>();

    // A client that has been collected stays in sight while its finaliser closes it.
    public static void Add(Handle client) =>
        Open[client.Value] = (new(client, trackResurrection: true), Lifetime.Use());

    public static bool Contains(Handle handle) => Open.ContainsKey(handle.Value);

    public static void Remove(Handle handle)
    {
        if (Open.TryRemove(handle.Value, out var entry))
        {
            entry.Use.Dispose();
        }
    }

    /// <summary>Closes each client on this thread, and logs what it could not deliver.</summary>
    public static void CloseAll()
    {
        foreach (var client in All)
        {
            try
            {
                Calls.Run(client, Operation.ClientClose, Writer.Nothing, Reader.Nothing, Patience);
            }
            catch (LurcherException failure)
            {
                Report(failure);
            }

            Remove(client);
        }
    }

    /// <summary>Closes a client that was collected while open, without blocking.</summary>
    /// <remarks>Releasing it would close it too, but would not say when the threads are no longer needed.</remarks>
    public static async Task CloseForgottenAsync(Handle client)
    {
        Forwarding.Post(new(LurcherLogLevel.Warning, "a client was never closed; closing it in the background"));
        try
        {
            await Calls.RunAsync(client, Operation.ClientClose, Writer.Nothing, Reader.Nothing, null, default)
                .ConfigureAwait(false);
        }
        catch (LurcherException failure)
        {
            Report(failure);
        }

        Remove(client);
    }

    private static void Report(LurcherException failure) => Forwarding.Post(
        new(LurcherLogLevel.Warning, $"closing a client that was left open failed: {failure.Message}")
        {
            Exception = failure,
        });
}

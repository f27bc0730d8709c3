using System.Runtime.CompilerServices;

namespace Lurcher;

public sealed partial class Client
{
    /// <summary>Gives the events, oldest first, until the client closes. Each event goes to one reader.</summary>
    public IAsyncEnumerable<ClientEvent> EventsAsync(CancellationToken cancellationToken = default) =>
        Events.ReadAsync(NextEventAsync, cancellationToken);
}

public sealed partial class Processor
{
    /// <summary>Gives the events, oldest first, until the processor stops. Each event goes to one reader.</summary>
    public IAsyncEnumerable<ProcessorEvent> EventsAsync(CancellationToken cancellationToken = default) =>
        Events.ReadAsync(NextEventAsync, cancellationToken);
}

internal static class Events
{
    public static async IAsyncEnumerable<T> ReadAsync<T>(
        Func<CancellationToken, Task<T?>> next, [EnumeratorCancellation] CancellationToken cancellationToken)
        where T : class
    {
        while (await NextAsync().ConfigureAwait(false) is { } item)
        {
            yield return item;
        }

        async Task<T?> NextAsync()
        {
            try
            {
                return await next(cancellationToken).ConfigureAwait(false);
            }
            catch (ClosedException)
            {
                return null;
            }
        }
    }
}

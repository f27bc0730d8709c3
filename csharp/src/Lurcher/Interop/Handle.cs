namespace Lurcher.Interop;

/// <summary>Owns a native object. Keep it alive across any call that uses its value.</summary>
internal sealed class Handle
{
    /// <param name="value">The native library's number for the object.</param>
    /// <param name="client">The client that opened it, or null if it is a client.</param>
    public Handle(ulong value, Handle? client)
    {
        (Value, Client) = (value, client);
        if (client is null)
        {
            OpenClients.Add(this);
        }
    }

    ~Handle()
    {
        if (OpenClients.Contains(this) && !Lifetime.IsUnloaded)
        {
            _ = OpenClients.CloseForgottenAsync(this);
        }
        else
        {
            // Releasing never blocks, and does nothing after a close.
            Native.Release(Value);
        }
    }

    public ulong Value { get; }

    /// <summary>Keeps the client from being collected, and so closed, while this object is in use.</summary>
    public Handle? Client { get; }

    public async Task CloseAsync(Operation close, TimeSpan? timeout, CancellationToken cancellationToken)
    {
        Calls.Nanoseconds(timeout);
        if (Lifetime.IsUnloaded || Turn.PutsOff(this, close))
        {
            return;
        }

        Task closing = Calls.RunAsync(this, close, Writer.Nothing, Reader.Nothing, timeout, cancellationToken);
        await closing.ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
        // Even a close that fails frees everything.
        if (!closing.IsCanceled)
        {
            OpenClients.Remove(this);
        }

        await closing.ConfigureAwait(false);
    }

    public async ValueTask DisposeAsync(Operation close)
    {
        try
        {
            await CloseAsync(close, null, default).ConfigureAwait(false);
        }
        catch (LurcherException failure)
        {
            Report(failure);
        }
    }

    public void Dispose(Operation close)
    {
        if (Turn.PutsOff(this, close))
        {
            return;
        }

        try
        {
            Calls.Run(this, close, Writer.Nothing, Reader.Nothing);
        }
        catch (LurcherException failure)
        {
            Report(failure);
        }

        OpenClients.Remove(this);
    }

    private static void Report(LurcherException failure) =>
        LurcherLog.Write(new(LurcherLogLevel.Error, $"disposing failed: {failure.Message}") { Exception = failure });
}

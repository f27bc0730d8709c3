namespace Lurcher.Interop;

/// <summary>Owns a native object. Keep it alive across any call that uses its value.</summary>
internal sealed class Handle(ulong value)
{
    // Releasing never blocks, and does nothing after a close.
    ~Handle() => Native.Release(value);

    public ulong Value => value;

    public Task CloseAsync(Operation close, TimeSpan? timeout, CancellationToken cancellationToken) =>
        Turn.PutsOff(this, close)
            ? Task.CompletedTask
            : Calls.RunAsync(this, close, Writer.Nothing, Reader.Nothing, timeout, cancellationToken);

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
        try
        {
            if (!Turn.PutsOff(this, close))
            {
                Calls.Run(this, close, Writer.Nothing, Reader.Nothing);
            }
        }
        catch (LurcherException failure)
        {
            Report(failure);
        }
    }

    private static void Report(LurcherException failure) =>
        LurcherLog.Write(new(LurcherLogLevel.Error, $"disposing failed: {failure.Message}") { Exception = failure });
}

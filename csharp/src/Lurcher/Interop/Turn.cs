namespace Lurcher.Interop;

/// <summary>One call of a handler. It keeps the handler from waiting for a close that is waiting for it.</summary>
internal sealed class Turn(Handle client, Processor processor)
{
    private static readonly AsyncLocal<Turn?> Current = new();

    private readonly Lock _lock = new();
    private readonly List<(Handle Target, Operation Close)> _closes = [];
    private bool _isOver;

    /// <summary>Whether this is a handler's close of its own processor or client, which then runs after it.</summary>
    public static bool PutsOff(Handle target, Operation close) => Current.Value?.PutOff(target, close) ?? false;

    /// <summary>The error for a handler that would wait for its own processor, and otherwise null.</summary>
    public static Task<CloseReport>? RefuseWait(Handle target) => Current.Value?.Delays(target) == true
        ? Task.FromException<CloseReport>(new ConflictException(
            "a handler cannot wait for its own processor, which is waiting for it; call Stop or CloseAsync"))
        : null;

    /// <summary>Makes this the turn of the calling async method, and of all that it starts.</summary>
    public void Begin() => Current.Value = this;

    /// <summary>Starts the closes that were put off. They wait for the handler's results, and log failures.</summary>
    public void End()
    {
        lock (_lock)
        {
            _isOver = true;
        }

        foreach (var (target, close) in _closes)
        {
            _ = target.DisposeAsync(close).AsTask();
        }
    }

    private bool Delays(Handle target) =>
        !Volatile.Read(ref _isOver) && (target == client || target == processor.Handle);

    private bool PutOff(Handle target, Operation close)
    {
        lock (_lock)
        {
            if (!Delays(target))
            {
                return false;
            }

            _closes.Add((target, close));
        }

        processor.StopIfOpen();
        return true;
    }
}

namespace Lurcher.Interop;

/// <summary>A background thread that exists only while Lurcher is in use, and for a moment afterwards.</summary>
/// <param name="name">The thread's name.</param>
/// <param name="serve">Does one round of work, after waiting for some no longer than the time that it is given.</param>
internal sealed class Attendant(string name, Action<TimeSpan> serve)
{
    private static readonly TimeSpan Round = TimeSpan.FromMilliseconds(500);

    private readonly Lock _lock = new();
    private Thread? _thread;
    private bool _wasNeeded;
    private bool _isDismissed;

    /// <summary>Starts the thread, unless it is running.</summary>
    public void Summon()
    {
        lock (_lock)
        {
            _wasNeeded = true;
            if (_thread is null && !_isDismissed)
            {
                var thread = new Thread(Run) { Name = name, IsBackground = true };
                thread.UnsafeStart();
                _thread = thread;
            }
        }
    }

    /// <summary>Ends the thread for good, and waits for that. <paramref name="wake"/> cuts its round short.</summary>
    public void Dismiss(Action wake)
    {
        Thread? thread;
        lock (_lock)
        {
            (_isDismissed, thread) = (true, _thread);
        }

        wake();
        thread?.Join();
    }

    private void Run()
    {
        while (Stays())
        {
            serve(Round);
        }
    }

    // One whole round follows the last use, so that nothing which that use left behind is missed.
    private bool Stays()
    {
        lock (_lock)
        {
            var isNeeded = Lifetime.IsInUse;
            var stays = !_isDismissed && (isNeeded || _wasNeeded);
            (_wasNeeded, _thread) = (isNeeded, stays ? _thread : null);
            return stays;
        }
    }
}

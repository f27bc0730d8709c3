using System.Runtime.Loader;

namespace Lurcher.Interop;

/// <summary>What this copy of the assembly holds in its process, until the exit or its unloading.</summary>
internal static class Lifetime
{
    private const long DefaultTimeout = -1;

    // Unlike a static constructor, a Lazy lets a failure to load reach the caller as it is.
    private static readonly Lazy<ulong> Started = new(Start);
    private static int s_uses;
    private static volatile bool s_isUnloaded;

    public static ulong Queue => Started.Value;

    public static bool IsInUse => Volatile.Read(ref s_uses) > 0;

    public static bool IsUnloaded => s_isUnloaded;

    public static ClosedException Unloaded() => new("the AssemblyLoadContext that holds Lurcher has been unloaded");

    /// <summary>Keeps the threads running until the result is disposed, which must happen just once.</summary>
    public static Lease Use()
    {
        if (Interlocked.Increment(ref s_uses) == 1)
        {
            Completions.Drainer.Summon();
            Forwarding.Forwarder.Summon();
        }

        return default;
    }

    private static ulong Start()
    {
        Native.Load(Model.Hash);
        AppDomain.CurrentDomain.ProcessExit += OnExit;
        // An unhandled exception ends the process without ProcessExit.
        AppDomain.CurrentDomain.UnhandledException += OnExit;
        if (AssemblyLoadContext.GetLoadContext(typeof(Lifetime).Assembly) is { IsCollectible: true } context)
        {
            context.Unloading += OnUnloading;
        }

        return Native.QueueOpen();
    }

    private static void OnExit(object? sender, EventArgs details)
    {
        Native.Shutdown(DefaultTimeout);
        Forwarding.Finish();
    }

    // Other copies share the native library, so this closes only its own clients. Any thread or hook that stayed would
    // keep the context loaded.
    private static void OnUnloading(AssemblyLoadContext context)
    {
        OpenClients.CloseAll();
        s_isUnloaded = true;
        Completions.Finish();
        // Some may have finished connecting meanwhile.
        OpenClients.CloseAll();
        Forwarding.Finish();
        Signals.Finish();
        AppDomain.CurrentDomain.ProcessExit -= OnExit;
        AppDomain.CurrentDomain.UnhandledException -= OnExit;
    }

    internal readonly struct Lease : IDisposable
    {
        public void Dispose() => Interlocked.Decrement(ref s_uses);
    }
}

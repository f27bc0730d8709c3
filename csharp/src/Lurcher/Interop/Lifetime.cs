namespace Lurcher.Interop;

/// <summary>Closes whatever is open when the process ends.</summary>
internal static class Lifetime
{
    private const long DefaultTimeout = -1;

    public static void Start()
    {
        Forwarding.Start();
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Finish();
        // An unhandled exception ends the process without ProcessExit.
        AppDomain.CurrentDomain.UnhandledException += (_, _) => Finish();
    }

    private static void Finish()
    {
        Native.Shutdown(DefaultTimeout);
        Forwarding.Finish();
    }
}

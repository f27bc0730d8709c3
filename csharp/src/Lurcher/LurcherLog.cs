namespace Lurcher;

/// <summary>How much a log entry matters.</summary>
public enum LurcherLogLevel
{
    /// <summary>Something failed, and no caller could be told.</summary>
    Error,

    /// <summary>Something may need attention, such as a lost connection or an object that was left open.</summary>
    Warning,

    /// <summary>A routine event.</summary>
    Information,
}

/// <summary>Something that Lurcher logged.</summary>
/// <param name="Level">How much it matters.</param>
/// <param name="Message">What happened. It never holds a secret.</param>
public sealed record LurcherLogEntry(LurcherLogLevel Level, string Message)
{
    /// <summary>The exception that disposing did not throw, with any undelivered messages.</summary>
    public LurcherException? Exception { get; init; }
}

/// <summary>Where the logs of all clients in this process go.</summary>
public static class LurcherLog
{
    /// <summary>Receives every entry. While it is null, warnings and errors go to standard error.</summary>
    /// <remarks>Any thread may call it. A slow handler delays no traffic, and one that throws loses no entry.</remarks>
    public static Action<LurcherLogEntry>? Handler { get; set; }

    internal static void Write(LurcherLogEntry entry)
    {
        try
        {
            (Handler ?? WriteToStandardError)(entry);
        }
        catch (Exception failure)
        {
            var message = $"{entry.Message} (the log handler threw {failure.GetType()})";
            WriteToStandardError(new(LurcherLogLevel.Warning, message));
        }
    }

    internal static void WriteToStandardError(LurcherLogEntry entry)
    {
        try
        {
            if (entry.Level != LurcherLogLevel.Information)
            {
                Console.Error.WriteLine($"Lurcher: {entry.Level}: {entry.Message}");
            }
        }
        catch (Exception failure) when (failure is IOException or ObjectDisposedException)
        {
            // There is nowhere left to report to.
        }
    }
}

using System.Diagnostics;
using System.Runtime.InteropServices;

namespace Lurcher.Tests;

internal static class Posix
{
    public const int Hup = 1, Int = 2, Abort = 6, Term = 15;

    /// <summary>Undoes what `nohup` or a shell's `&amp;` did, since children would inherit it.</summary>
    public static void RestoreSignals() => Array.ForEach([Hup, Int], number => SetDisposition(number, 0));

    public static void Ignore(int number) => SetDisposition(number, 1);

    public static void Signal(int id, string name)
    {
        using var shell = Process.Start("sh", ["-c", $"kill -{name} {id}"]);
        shell.WaitForExit();
        Check.Equal(0, shell.ExitCode);
    }

    [DllImport("libc", EntryPoint = "signal")]
    private static extern nint SetDisposition(int number, nint handler);
}

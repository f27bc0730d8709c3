using System.Diagnostics;
using Expression = System.Runtime.CompilerServices.CallerArgumentExpressionAttribute;

namespace Lurcher.Tests;

internal static class Check
{
    /// <summary>How long something that must happen may take on a very busy machine.</summary>
    public static readonly TimeSpan Patience = TimeSpan.FromSeconds(60 + Repetitions(0));

    /// <summary>The limit for a call that cannot finish.</summary>
    public static readonly TimeSpan Brief = TimeSpan.FromMilliseconds(200);

    /// <summary>How often a repeated test runs.</summary>
    public static int Repetitions(int usually) =>
        int.TryParse(Environment.GetEnvironmentVariable("LURCHER_REPEAT"), out var count) ? count : usually;

    public static void That(bool condition, [Expression(nameof(condition))] string text = "")
    {
        if (!condition)
        {
            throw new InvalidOperationException($"not true: {text}");
        }
    }

    public static void Equal<T>(T expected, T actual, [Expression(nameof(actual))] string text = "") =>
        That(EqualityComparer<T>.Default.Equals(expected, actual), $"{text} is {expected}; it is {actual}");

    public static void Contains(string part, string text) => That(text.Contains(part), $"\"{part}\" is in \"{text}\"");

    public static async Task<T> Throws<T>(Func<Task> action, [Expression(nameof(action))] string text = "")
        where T : Exception
    {
        try
        {
            await action();
        }
        catch (T expected)
        {
            return expected;
        }

        throw new InvalidOperationException($"{text} did not throw {typeof(T).Name}");
    }

    public static bool Collected()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        return true;
    }

    public static async Task Eventually(Func<bool> condition, [Expression(nameof(condition))] string text = "")
    {
        for (var clock = Stopwatch.StartNew(); !condition(); await Task.Delay(10))
        {
            That(clock.Elapsed < Patience, text);
        }
    }
}

using System.Text;

namespace Lurcher.Driver;

/// <summary>The handler of every processor. bindings/vectors/README.md describes its words.</summary>
internal static class Script
{
    public static readonly Func<WorkItem, CancellationToken, Task> Obey = async (item, _) =>
    {
        await Task.Yield();
        foreach (var word in (item.Timer?.Name ?? Encoding.UTF8.GetString(item.Payload.Span)).Split(' '))
        {
            var parts = word.Split(':', 2);
            Perform(item, parts[0], parts.ElementAtOrDefault(1) ?? "");
        }
    };

    private static void Perform(WorkItem item, string verb, string text)
    {
        var state = Encoding.UTF8.GetString(item.State.GetValueOrDefault().Span);
        var timers = string.Join(',', item.Timers.Select(timer => timer.Name));
        Action? action = verb switch
        {
            "add" => () => item.Put(state + text),
            "delete" => item.Delete,
            "now" => () => item.SetTimer(text, DateTimeOffset.UtcNow),
            "later" => () => item.SetTimer(text, DateTimeOffset.UtcNow.AddHours(1)),
            "cancel" => () => item.CancelTimer(text),
            "show" => () => item.Emit("s", "out", new($"{state}|{timers}|{item.Attempt}") { Key = item.Key }),
            "throw" when item.Attempt == 1 => throw new InvalidOperationException(text),
            "retry" when item.Attempt == 1 => () => item.Retry(TimeSpan.FromMilliseconds(1)),
            "reject" => () => item.Reject(text),
            "fail" => () => item.Fail(text),
            "stop" => item.Stop,
            _ => null,
        };
        action?.Invoke();
    }
}

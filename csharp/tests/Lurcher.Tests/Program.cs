// Runs every public static method of the classes named *Tests, or those whose name contains the argument.
// With `child CLASS METHOD ...` it is a test's child process instead.

using System.Reflection;
using Lurcher;
using Lurcher.Tests;

if (args is ["child", var owner, var child, .. var rest])
{
    await Child.Become(typeof(Check).Assembly, owner, child, rest);
    return 0;
}

Posix.RestoreSignals();
var (passed, failed) = (0, 0);
var tests = typeof(Check).Assembly.GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static));
foreach (var test in tests)
{
    var name = $"{test.DeclaringType!.Name}.{test.Name}";
    if (!args.All(name.Contains))
    {
        continue;
    }

    try
    {
        Logs.Capture();
        await Task.Run(() => Invoke(test)).WaitAsync(3 * Check.Patience);
        Console.WriteLine($"ok     {name}");
        passed++;
    }
    catch (Exception failure)
    {
        Console.WriteLine($"FAILED {name}\n{failure}");
        failed++;
    }
}

LurcherLog.Handler = null;
Server.StopAll();
Console.WriteLine($"{passed} passed, {failed} failed");
return failed == 0 && passed > 0 ? 0 : 1;

static Task Invoke(MethodInfo method) =>
    method.Invoke(null, BindingFlags.DoNotWrapExceptions, null, [], null) as Task ?? Task.CompletedTask;

using System.Diagnostics;
using System.Reflection;

namespace Lurcher.Tests;

/// <summary>Runs a private static method of a test class as a process, in a directory of its own.</summary>
internal sealed class Child : IDisposable
{
    private readonly Process _process;
    private readonly Task<string> _errors;

    public Child(Delegate program, params string[] arguments)
        : this(AppContext.BaseDirectory, program, arguments)
    {
    }

    public Child(string installed, Delegate program, params string[] arguments)
    {
        var (tests, method) = (Path.Join(installed, "Lurcher.Tests.dll"), program.Method);
        string[] command = [tests, "child", $"{method.DeclaringType}", method.Name, .. arguments];
        _process = Process.Start(new ProcessStartInfo(Environment.ProcessPath!, command)
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
            WorkingDirectory = Folder.FullName,
            // The run time's own diagnostic files would look like Lurcher's.
            Environment = { ["TMPDIR"] = Folder.FullName, ["DOTNET_EnableDiagnostics"] = "0" },
        })!;
        _errors = _process.StandardError.ReadToEndAsync();
    }

    /// <summary>Its working directory, which is also its temporary one.</summary>
    public DirectoryInfo Folder { get; } = Directory.CreateTempSubdirectory("lurcher-");

    /// <summary>Runs a program that must succeed.</summary>
    public static async Task<(string Output, string Errors)> RunAsync(Delegate program, params string[] arguments)
    {
        using var child = new Child(program, arguments);
        return await child.FinishAsync();
    }

    /// <summary>The child's side: calls the program.</summary>
    public static Task Become(Assembly assembly, string type, string method, params string[] arguments) =>
        (Task)assembly.GetType(type)!.GetMethod(method, BindingFlags.NonPublic | BindingFlags.Static)!
            .Invoke(null, BindingFlags.DoNotWrapExceptions, null, [.. arguments], null)!;

    /// <summary>The child's side: prints a line, and waits for <see cref="Proceed"/>.</summary>
    public static void Pause(string line)
    {
        Console.WriteLine(line);
        Console.ReadLine();
    }

    public async Task ExpectAsync(string line) => Check.Equal(
        line, await _process.StandardOutput.ReadLineAsync().WaitAsync(Check.Patience) ?? await _errors);

    public void Proceed() => _process.StandardInput.WriteLine();

    public void Signal(string name) => Posix.Signal(_process.Id, name);

    public async Task<(string Output, string Errors)> FinishAsync(int code = 0)
    {
        var output = _process.StandardOutput.ReadToEndAsync();
        await _process.WaitForExitAsync().WaitAsync(Check.Patience);
        Check.That(_process.ExitCode == code, $"the child ends with {code}, not {_process.ExitCode}: {await _errors}");
        return (await output, await _errors);
    }

    public void Dispose()
    {
        _process.Kill();
        _process.WaitForExit();
        _process.Dispose();
        Folder.Delete(recursive: true);
    }
}

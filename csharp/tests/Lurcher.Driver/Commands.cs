using System.Reflection;
using System.Text.Json.Nodes;
using Lurcher.Interop;

namespace Lurcher.Driver;

/// <summary>Finds what a command names by reflection, so that a new method or type needs no edit here.</summary>
internal sealed class Commands
{
    private readonly Dictionary<string, object> _objects = [];
    private readonly Dictionary<Consumer, ReceivedMessage> _last = [];

    public async Task<JsonNode?> PerformAsync(JsonNode command)
    {
        var plain = (bool?)command["plain"] ?? false;
        var target = command["on"] is { } name ? _objects[(string)name!] : null;
        var consumer = (target as Consumer)!;
        TimeSpan? timeout = command["timeout_ms"] is { } limit ? TimeSpan.FromMilliseconds((long)limit) : null;
        object? result = null;
        switch ((string?)command["op"])
        {
            case "call":
                result = await CallAsync(target, command, new(plain), timeout);
                break;
            case "next":
                result = await consumer.NextAsync(timeout);
                break;
            case "next_batch":
                result = await consumer.NextBatchAsync(timeout);
                break;
            case "commit_message":
                await consumer.CommitAsync(_last[consumer], timeout);
                break;
            case "encode":
                return Encode(Codec("Write", command), command["value"]);
            case "decode":
                var bytes = Convert.FromHexString((string)command["bytes"]!);
                result = Reader.Decode(bytes, reader => Invoke(Codec("Read", command), null, reader));
                break;
            default:
                throw new NotSupportedException($"there is no command {command["op"]}");
        }

        if (result is IAsyncDisposable)
        {
            _objects[(string?)command["as"] ?? ""] = result;
            return null;
        }

        if (((result as IEnumerable<ReceivedMessage>)?.LastOrDefault() ?? result) is ReceivedMessage last
            && consumer is not null)
        {
            _last[consumer] = last;
        }

        return new ToJson(plain).Convert(result is Error error ? LurcherException.From(error) : result);
    }

    private static async Task<object?> CallAsync(object? target, JsonNode command, FromJson from, TimeSpan? timeout)
    {
        var (name, given) = ((string)command["method"]!, command["args"]!.AsObject());
        var names = given.Select(pair => pair.Key).Concat(timeout is null ? [] : ["timeout"]).ToList();
        var scope = BindingFlags.Public | (target is null ? BindingFlags.Static : BindingFlags.Instance);
        var method = (target?.GetType() ?? typeof(Client)).GetMethods(scope).SingleOrDefault(Fits)
            ?? throw new MissingMethodException($"there is no method {name}({string.Join(", ", names)})");

        var result = Invoke(method, target, [.. method.GetParameters().Select(Argument)]);
        if ((result is ValueTask quick ? quick.AsTask() : result) is not Task task)
        {
            return result;
        }

        await task;
        return method.ReturnType.GetProperty("Result")?.GetValue(task);

        bool Fits(MethodInfo method) =>
            (Names.Match(method.Name, name) || Names.Match(method.Name, $"{name}_async"))
            && names.All(name => method.GetParameters().Any(it => Names.Match(it.Name!, name)))
            && method.GetParameters().All(it => IsGiven(it) || it.IsOptional);

        bool IsGiven(ParameterInfo it) => it.Name == "handler" || names.Any(name => Names.Match(it.Name!, name));

        object? Argument(ParameterInfo parameter) => parameter.Name switch
        {
            "timeout" when timeout is not null => timeout,
            "handler" => Script.Obey,
            _ => from.Convert(given[Names.Snake(parameter.Name!)], parameter.ParameterType),
        };
    }

    private static MethodInfo Codec(string verb, JsonNode command) =>
        typeof(Codecs).GetMethod($"{verb}{command["type"]}")
            ?? throw new MissingMethodException($"no type {command["type"]}");

    private static string Encode(MethodInfo codec, JsonNode? value)
    {
        using var writer = Writer.Rent();
        Invoke(codec, null, writer, new FromJson(plain: false).Convert(value, codec.GetParameters()[1].ParameterType));
        return Convert.ToHexStringLower(writer.Written);
    }

    private static object? Invoke(MethodInfo method, object? target, params object?[] arguments) =>
        method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
}

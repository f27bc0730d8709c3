using System.Collections;
using System.Globalization;
using System.Numerics;
using System.Reflection;
using System.Text;
using System.Text.Json.Nodes;

namespace Lurcher.Driver;

/// <summary>Makes the SDK's public types from the JSON of the vectors.</summary>
internal sealed class FromJson(bool plain)
{
    private const NumberStyles Hex = NumberStyles.HexNumber;

    private static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

    public object? Convert(JsonNode? json, Type type)
    {
        try
        {
            return json is null ? null : Value(json, Nullable.GetUnderlyingType(type) ?? type);
        }
        catch (Exception cause) when (cause is OverflowException or ArgumentOutOfRangeException)
        {
            throw new InvalidArgumentException($"{type.Name} cannot hold {json}", cause);
        }
    }

    private static ReadOnlyMemory<byte> Bytes(JsonNode json) => System.Convert.FromHexString((string)json!);

    private static long Milliseconds(JsonNode json) => long.Parse((string)json!, Invariant);

    private object Value(JsonNode json, Type type) => type.Name switch
    {
        nameof(Boolean) => (bool)json,
        nameof(String) => (string)json!,
        nameof(Single) => BitConverter.UInt32BitsToSingle(uint.Parse((string)json!, Hex, Invariant)),
        nameof(Double) => BitConverter.UInt64BitsToDouble(ulong.Parse((string)json!, Hex, Invariant)),
        nameof(TimeSpan) => TimeSpan.FromMilliseconds(Milliseconds(json)),
        nameof(DateTimeOffset) => DateTimeOffset.FromUnixTimeMilliseconds(Milliseconds(json)),
        nameof(MessageId) => new MessageId(UInt128.Parse((string)json!, Hex, Invariant)),
        nameof(MessageData) when plain => (MessageData)Encoding.UTF8.GetString(Bytes(json).Span),
        nameof(MessageData) => (MessageData)Bytes(json),
        nameof(Headers) => plain ? PlainHeaders(json) : new Headers((Header[])List(json, typeof(Header))),
        _ when type == typeof(ReadOnlyMemory<byte>) => Bytes(json),
        _ when type.IsEnum => Enum.Parse(type, Enum.GetNames(type).Single(name => Names.Match(name, (string)json!))),
        _ when type.GetInterface(typeof(IBinaryInteger<>).Name) is not null =>
            type.GetMethod("Parse", [typeof(string)])!
                .Invoke(null, BindingFlags.DoNotWrapExceptions, null, [$"{json}"], null)!,
        _ when type.GenericTypeArguments is [var item] => List(json, item),
        _ when type.GenericTypeArguments is [var key, var value] => Map(json, key, value),
        _ when type.IsValueType => Activator.CreateInstance(type, (string?)json)!,
        _ when type.IsAbstract => Variant(json.AsObject(), type),
        _ => Record(json.AsObject(), type),
    };

    private Array List(JsonNode json, Type item)
    {
        var items = Array.CreateInstance(item, json.AsArray().Count);
        for (var index = 0; index < items.Length; index++)
        {
            items.SetValue(Convert(json[index], item), index);
        }

        return items;
    }

    private IDictionary Map(JsonNode json, Type key, Type value)
    {
        var map = (IDictionary)Activator.CreateInstance(typeof(Dictionary<,>).MakeGenericType(key, value))!;
        foreach (var pair in json.AsArray())
        {
            map.Add(Convert(pair![0], key)!, Convert(pair[1], value));
        }

        return map;
    }

    private object Variant(JsonObject json, Type type)
    {
        var name = (string)json["variant"]!;
        var fields = json.Where(pair => pair.Key != "variant").ToList();
        return fields.Count == 0
            ? type.GetProperties().Single(it => Names.Match(it.Name, name)).GetValue(null)!
            : Record(fields, type.GetNestedTypes().Single(it => Names.Match(it.Name, name)));
    }

    private object Record(IEnumerable<KeyValuePair<string, JsonNode?>> json, Type type)
    {
        var fields = json.ToDictionary();
        var constructor = type.GetConstructors().Single();
        var record = constructor.Invoke([.. constructor.GetParameters().Select(Take)]);
        foreach (var (name, value) in fields)
        {
            var property = type.GetProperties().SingleOrDefault(it => Names.Field(type, it.Name) == name)
                ?? throw new MissingMemberException($"{type.Name} has no field {name}");
            if (value is not null)
            {
                property.SetValue(record, Convert(value, property.PropertyType));
            }
        }

        return record;

        object? Take(ParameterInfo parameter) => fields.Remove(Names.Field(type, parameter.Name!), out var value)
            ? Convert(value, parameter.ParameterType)
            : throw new MissingMemberException($"{type.Name} needs {parameter.Name}");
    }

    private Headers PlainHeaders(JsonNode json) => json.AsArray().Aggregate(
        Headers.Empty,
        (headers, header) => new(headers) { [(string)header!["name"]!["value"]!] = PlainValue(header["value"]!) });

    private HeaderValue PlainValue(JsonNode json) => (string?)json["variant"] switch
    {
        "string" => (HeaderValue)(string)json["value"]!,
        "raw" => (HeaderValue)Bytes(json["value"]!),
        "bool" => (HeaderValue)(bool)json["value"]!,
        "i64" => (HeaderValue)(long)Convert(json["value"], typeof(long))!,
        "f64" => (HeaderValue)(double)Convert(json["value"], typeof(double))!,
        var other => throw new NotSupportedException($"{other} is not a plain kind"),
    };
}

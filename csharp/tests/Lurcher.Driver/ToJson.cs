using System.Collections;
using System.Reflection;
using System.Text.Json.Nodes;

namespace Lurcher.Driver;

/// <summary>Turns the SDK's public types into the JSON of the vectors.</summary>
internal sealed class ToJson(bool plain)
{
    public JsonNode? Convert(object? value) => value switch
    {
        null => (JsonNode?)null,
        bool flag => flag,
        string text => text,
        sbyte or byte or short or ushort or int or uint => JsonNode.Parse($"{value}"),
        long or ulong or Int128 or UInt128 => $"{value}",
        float number => $"{BitConverter.SingleToUInt32Bits(number):x8}",
        double number => $"{BitConverter.DoubleToUInt64Bits(number):x16}",
        ReadOnlyMemory<byte> bytes => System.Convert.ToHexStringLower(bytes.Span),
        MessageData data => Convert(data.ToMemory()),
        TimeSpan span => $"{span.Ticks / TimeSpan.TicksPerMillisecond}",
        DateTimeOffset time => $"{time.ToUnixTimeMilliseconds()}",
        MessageId id => $"{id.ToGuid():N}",
        Enum => Names.Snake($"{value}"),
        LurcherException error => Error(error),
        Headers headers when plain => Convert(headers.Select(it => it.Name).OfType<HeaderValue.String>()
            .Select(name => new Header(name, Plain(headers[name.Value])))),
        IDictionary map => Convert(map.Keys.Cast<object>().Select(key => new[] { key, map[key] })),
        IEnumerable items => new JsonArray([.. items.Cast<object>().Select(Convert)]),
        ValueType => $"{value}",
        _ when value.GetType().IsNestedPrivate => new JsonObject { ["variant"] = Names.Snake($"{value}") },
        _ => Record(value, value.GetType()),
    };

    private static HeaderValue Plain(HeaderValue value) => value.ToObject() switch
    {
        string => (HeaderValue)value.GetString(),
        bool => (HeaderValue)value.GetBoolean(),
        ReadOnlyMemory<byte> => (HeaderValue)value.GetBytes(),
        float or double => (HeaderValue)value.GetDouble(),
        _ => (HeaderValue)value.GetInt64(),
    };

    private JsonObject Error(LurcherException error)
    {
        var json = Record(error, typeof(LurcherException));
        json["message"] = error.Message;
        json["kind"] = Names.Snake(error.GetType().Name.Replace("Lurcher", "").Replace("Exception", ""));
        return (string?)json["kind"] == Names.Snake($"{error.Kind}")
            ? json
            : throw new InvalidOperationException($"{error.GetType()} has the kind {error.Kind}");
    }

    private JsonObject Record(object value, Type type)
    {
        var json = type.IsNested ? new JsonObject { ["variant"] = Names.Snake(type.Name) } : [];
        const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
        foreach (var property in type.GetProperties(Own))
        {
            json[Names.Field(type, property.Name)] = Convert(property.GetValue(value));
        }

        return json;
    }
}

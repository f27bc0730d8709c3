using System.Collections;
using System.Diagnostics.CodeAnalysis;

namespace Lurcher;

/// <summary>A message's headers, which never change once they are made.</summary>
/// <remarks>
/// The indexer finds a header whose name is a string. Enumerating gives every header in order, with names of any kind.
/// </remarks>
/// <example><c>new Headers { ["source"] = "web", ["attempt"] = 2, ["flags"] = new HeaderValue.U8(1) }</c></example>
public sealed class Headers : IReadOnlyList<Header>, IEquatable<Headers>
{
    private readonly Header[] _headers;

    /// <summary>Creates headers for an object initializer to fill.</summary>
    public Headers() => _headers = [];

    /// <summary>Copies headers, to which an object initializer may add others.</summary>
    public Headers(IEnumerable<Header> headers) => _headers = [.. headers];

    private Headers(Header[] headers) => _headers = headers;

    /// <summary>No headers.</summary>
    public static Headers Empty { get; } = new();

    /// <inheritdoc/>
    public int Count => _headers.Length;

    /// <inheritdoc/>
    public Header this[int index] => _headers[index];

    internal ReadOnlySpan<Header> Span => _headers;

    /// <summary>The value of the header with this name. If there are several, the last one counts.</summary>
    /// <exception cref="KeyNotFoundException">There is no such header.</exception>
    public HeaderValue this[string name]
    {
        get => TryGetValue(name, out var value) ? value : throw new KeyNotFoundException($"no header \"{name}\"");
        init => _headers = [.. Array.FindAll(_headers, header => !HasName(header, name)), new(name, value)];
    }

    /// <summary>Finds the value of the header with this name, if there is one.</summary>
    public bool TryGetValue(string name, [NotNullWhen(true)] out HeaderValue? value)
    {
        for (var index = _headers.Length - 1; index >= 0; index--)
        {
            if (HasName(_headers[index], name))
            {
                value = _headers[index].Value;
                return value is not null;
            }
        }

        value = null;
        return false;
    }

    /// <inheritdoc/>
    public IEnumerator<Header> GetEnumerator() => _headers.AsEnumerable().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Whether both have the same headers in the same order.</summary>
    public bool Equals(Headers? other) => other is not null && _headers.SequenceEqual(other._headers);

    /// <inheritdoc/>
    public override bool Equals(object? obj) => Equals(obj as Headers);

    /// <inheritdoc/>
    public override int GetHashCode() => _headers.Aggregate(0, HashCode.Combine);

    /// <summary>Prints the plain names and values.</summary>
    public override string ToString() =>
        Printing.Show(_headers.Select(header => $"{Plain(header.Name)} = {Plain(header.Value)}"));

    /// <summary>Makes headers of an array that nothing else holds.</summary>
    internal static Headers Adopt(Header[] headers) => new(headers);

    private static string Plain(HeaderValue value) => Printing.Show(value.ToObject());

    private static bool HasName(Header header, string name) =>
        header.Name is HeaderValue.String text && text.Value == name;
}

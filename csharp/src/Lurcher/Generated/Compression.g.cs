// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How a server is asked to compress a topic's messages.</summary>
/// <remarks>A server may report a value that is not listed here.</remarks>
/// <param name="Name">The value as the server spells it.</param>
public readonly record struct Compression(string Name)
{
    /// <summary>Not at all.</summary>
    public static Compression None { get; } = new("none");

    /// <summary>With gzip.</summary>
    public static Compression Gzip { get; } = new("gzip");

    /// <summary>The value as the server spells it.</summary>
    public override string ToString() => Name;
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A stream, topic or group, by name or by id. Text is always a name, even "42".</summary>
public abstract partial record Identifier
{
    private Identifier()
    {
    }

    /// <summary>Converts a plain value to <see cref="Name"/>.</summary>
    public static implicit operator Identifier(string value) => new Name(value);

    /// <summary>Converts a plain value to <see cref="Id"/>.</summary>
    public static implicit operator Identifier(uint value) => new Id(value);

    /// <summary>A name of 1 to 255 bytes in UTF-8.</summary>
    /// <param name="Value">The value.</param>
    public sealed record Name(string Value) : Identifier;

    /// <summary>The id that the server gave it.</summary>
    /// <param name="Value">The value.</param>
    public sealed record Id(uint Value) : Identifier;
}

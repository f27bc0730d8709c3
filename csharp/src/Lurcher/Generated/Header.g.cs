// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>One header. Its name is usually a string, but may be of any kind.</summary>
public sealed partial record Header
{
    /// <summary>Creates a <see cref="Header"/>.</summary>
    /// <param name="name">The name.</param>
    /// <param name="value">The value.</param>
    public Header(HeaderValue name, HeaderValue value)
    {
        Name = name;
        Value = value;
    }

    /// <summary>The name.</summary>
    public HeaderValue Name { get; init; }

    /// <summary>The value.</summary>
    public HeaderValue Value { get; init; }
}

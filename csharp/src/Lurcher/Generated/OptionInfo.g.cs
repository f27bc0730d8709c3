// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>An option that a server knows.</summary>
public sealed partial record OptionInfo
{
    internal OptionInfo()
    {
    }

    /// <summary>Its key.</summary>
    public required string Key { get; init; }

    /// <summary>Its default as text, if it has one.</summary>
    public required string? DefaultValue { get; init; }

    /// <summary>Whether it can be changed after creation, if the server says.</summary>
    public required bool? Updatable { get; init; }

    /// <summary>The server's description of it.</summary>
    public required string Description { get; init; }
}

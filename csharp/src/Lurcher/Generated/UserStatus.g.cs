// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Whether a user may log in.</summary>
/// <remarks>A server may report a value that is not listed here.</remarks>
/// <param name="Name">The value as the server spells it.</param>
public readonly record struct UserStatus(string Name)
{
    /// <summary>They may.</summary>
    public static UserStatus Active { get; } = new("active");

    /// <summary>They may not.</summary>
    public static UserStatus Inactive { get; } = new("inactive");

    /// <summary>The value as the server spells it.</summary>
    public override string ToString() => Name;
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What to change about a user. Whatever is not set stays as it is.</summary>
public sealed partial record UpdateUserOptions
{
    /// <summary>A new name of 3 to 50 bytes.</summary>
    public string? Username { get; init; }

    /// <summary>Whether they may log in.</summary>
    public UserStatus? Status { get; init; }
}

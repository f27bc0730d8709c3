// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How to create a user.</summary>
public sealed partial record UserOptions
{
    /// <summary>Whether they may log in. The default is that they may.</summary>
    public UserStatus? Status { get; init; }

    /// <summary>What they may do. The default is nothing.</summary>
    public Permissions? Permissions { get; init; }
}

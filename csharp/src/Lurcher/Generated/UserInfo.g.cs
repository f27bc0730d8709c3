// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A user.</summary>
public sealed partial record UserInfo
{
    internal UserInfo()
    {
    }

    /// <summary>The id that the server gave them.</summary>
    public required uint Id { get; init; }

    /// <summary>Their name.</summary>
    public required string Username { get; init; }

    /// <summary>When they were created.</summary>
    public required DateTimeOffset CreatedAt { get; init; }

    /// <summary>Whether they may log in.</summary>
    public required UserStatus Status { get; init; }
}

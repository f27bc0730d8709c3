// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A connection to the server, from any program.</summary>
public sealed partial record ClientInfo
{
    internal ClientInfo()
    {
    }

    /// <summary>The id that the server gave it.</summary>
    public required uint Id { get; init; }

    /// <summary>The id of the user who is logged in on it, if any.</summary>
    public required uint? UserId { get; init; }

    /// <summary>How it reaches the server.</summary>
    public required Transport Transport { get; init; }

    /// <summary>Where it comes from.</summary>
    public required string Address { get; init; }

    /// <summary>How many consumer groups it is a member of.</summary>
    public required uint Groups { get; init; }
}

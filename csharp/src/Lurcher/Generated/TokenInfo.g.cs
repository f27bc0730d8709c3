// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A personal access token, without its secret.</summary>
public sealed partial record TokenInfo
{
    internal TokenInfo()
    {
    }

    /// <summary>Its name.</summary>
    public required string Name { get; init; }

    /// <summary>When it stops working, if ever.</summary>
    public required DateTimeOffset? ExpiresAt { get; init; }
}

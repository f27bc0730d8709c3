// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How to create a token.</summary>
public sealed partial record TokenOptions
{
    /// <summary>How long it works, up to 20 years. The default is for ever.</summary>
    public TimeSpan? Expiry { get; init; }
}

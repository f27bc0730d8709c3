// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How to shut a processor down.</summary>
public sealed partial record ShutdownOptions
{
    /// <summary>Also handles the messages that are fetched and not started.</summary>
    public bool Drain { get; init; }
}

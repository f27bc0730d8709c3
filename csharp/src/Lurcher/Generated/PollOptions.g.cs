// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What to read in one poll.</summary>
public sealed partial record PollOptions
{
    /// <summary>Where to start. The default is the oldest message.</summary>
    public Position? Start { get; init; }

    /// <summary>The most messages to return. The default is 100.</summary>
    public uint? Count { get; init; }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>The state of a producer's spool.</summary>
public sealed partial record SpoolStatus
{
    internal SpoolStatus()
    {
    }

    /// <summary>How many spooled messages are still to be sent.</summary>
    public required ulong Messages { get; init; }

    /// <summary>How many rejected messages it holds.</summary>
    public required ulong Rejected { get; init; }

    /// <summary>The size of its files, which counts against its limit.</summary>
    public required ulong Bytes { get; init; }

    /// <summary>Why messages are not moving, if something is known to be wrong. The spool keeps trying.</summary>
    public required string? Problem { get; init; }
}

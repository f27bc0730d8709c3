// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A message that a producer accepted and could not deliver.</summary>
public sealed partial record Undelivered
{
    internal Undelivered()
    {
    }

    /// <summary>The whole message, with the id that it was given, ready to be sent again.</summary>
    public required Message Message { get; init; }

    /// <summary>
    /// The partition that it was meant for. A message that did not reach the spool has one only if it named it.
    /// </summary>
    public required uint? Partition { get; init; }

    /// <summary>Whether it may have been stored.</summary>
    public required Outcome Outcome { get; init; }

    /// <summary>The kind of error that stopped it.</summary>
    public required ErrorKind Cause { get; init; }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A spooled message that the server can never accept.</summary>
public sealed partial record RejectedMessage
{
    internal RejectedMessage()
    {
    }

    /// <summary>Its place among the spool's rejected messages. Numbers rise from 0 and are never reused.</summary>
    public required ulong Number { get; init; }

    /// <summary>The whole message, with the id that it was given.</summary>
    public required Message Message { get; init; }

    /// <summary>Why it was rejected.</summary>
    public required string Reason { get; init; }

    /// <summary>The server's error code, if it gave one.</summary>
    public required uint? Code { get; init; }
}

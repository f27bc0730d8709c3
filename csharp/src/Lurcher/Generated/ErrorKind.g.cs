// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What went wrong, in terms of what the caller can do about it.</summary>
public enum ErrorKind
{
    /// <summary>A stream, topic, partition, group or offset does not exist.</summary>
    NotFound = 0,

    /// <summary>The name is taken.</summary>
    AlreadyExists = 1,

    /// <summary>
    /// The call contradicts the present state, such as a topic with other options or a directory in use.
    /// </summary>
    Conflict = 2,

    /// <summary>An argument is not valid, and the call did nothing.</summary>
    InvalidArgument = 3,

    /// <summary>The login was refused, or there is none.</summary>
    Unauthenticated = 4,

    /// <summary>The user lacks the permission.</summary>
    PermissionDenied = 5,

    /// <summary>The server, or this client, lacks the feature.</summary>
    Unsupported = 6,

    /// <summary>Time ran out. A write was not applied.</summary>
    Timeout = 7,

    /// <summary>The server could not be reached, or would not take the request. A write was not applied.</summary>
    Unavailable = 8,

    /// <summary>A write may or may not have been applied.</summary>
    OutcomeUnknown = 9,

    /// <summary>Some messages were not acknowledged. The error lists each of them.</summary>
    DeliveryFailed = 10,

    /// <summary>The producer's buffer or spool had no room in time, and the message was not accepted.</summary>
    BufferFull = 11,

    /// <summary>The partition now belongs to another member of the group.</summary>
    Fenced = 12,

    /// <summary>The client, producer or consumer is closed.</summary>
    Closed = 13,

    /// <summary>
    /// The peer does not speak the Iggy protocol, sent damaged data, or has a certificate that is not trusted.
    /// </summary>
    Protocol = 14,

    /// <summary>A disk failed, is full, or holds damaged data.</summary>
    Storage = 15,

    /// <summary>A fault in Lurcher or in the server.</summary>
    Internal = 16,

    /// <summary>
    /// A processor stopped because its handler failed, rejected an item or used up an item's attempts.
    /// </summary>
    HandlerFailed = 17,
}

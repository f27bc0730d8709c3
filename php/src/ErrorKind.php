<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** What went wrong, in terms of what the caller can do about it. */
enum ErrorKind: string
{
    /** A stream, topic, partition, group or offset does not exist. */
    case NotFound = 'not_found';

    /** The name is taken. */
    case AlreadyExists = 'already_exists';

    /** The call contradicts the present state, such as a topic with other options or a directory in use. */
    case Conflict = 'conflict';

    /** An argument is not valid, and the call did nothing. */
    case InvalidArgument = 'invalid_argument';

    /** The login was refused, or there is none. */
    case Unauthenticated = 'unauthenticated';

    /** The user lacks the permission. */
    case PermissionDenied = 'permission_denied';

    /** The server, or this client, lacks the feature. */
    case Unsupported = 'unsupported';

    /** Time ran out. A write was not applied. */
    case Timeout = 'timeout';

    /** The server could not be reached, or would not take the request. A write was not applied. */
    case Unavailable = 'unavailable';

    /** A write may or may not have been applied. */
    case OutcomeUnknown = 'outcome_unknown';

    /** Some messages were not acknowledged. The error lists each of them. */
    case DeliveryFailed = 'delivery_failed';

    /** The producer's buffer or spool had no room in time, and the message was not accepted. */
    case BufferFull = 'buffer_full';

    /** The partition now belongs to another member of the group. */
    case Fenced = 'fenced';

    /** The client, producer or consumer is closed. */
    case Closed = 'closed';

    /** The peer does not speak the Iggy protocol, sent damaged data, or has a certificate that is not trusted. */
    case Protocol = 'protocol';

    /** A disk failed, is full, or holds damaged data. */
    case Storage = 'storage';

    /** A fault in Lurcher or in the server. */
    case Internal = 'internal';

    /** A processor stopped because its handler failed, rejected an item or used up an item's attempts. */
    case HandlerFailed = 'handler_failed';
}

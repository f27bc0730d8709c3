// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * What went wrong, in terms of what the caller can do about it.
 *
 * <p>Later versions may add constants.
 */
public enum ErrorKind {
    /** A stream, topic, partition, group or offset does not exist. */
    NOT_FOUND,

    /** The name is taken. */
    ALREADY_EXISTS,

    /** The call contradicts the present state, such as a topic with other options or a directory in use. */
    CONFLICT,

    /** An argument is not valid, and the call did nothing. */
    INVALID_ARGUMENT,

    /** The login was refused, or there is none. */
    UNAUTHENTICATED,

    /** The user lacks the permission. */
    PERMISSION_DENIED,

    /** The server, or this client, lacks the feature. */
    UNSUPPORTED,

    /** Time ran out. A write was not applied. */
    TIMEOUT,

    /** The server could not be reached, or would not take the request. A write was not applied. */
    UNAVAILABLE,

    /** A write may or may not have been applied. */
    OUTCOME_UNKNOWN,

    /** Some messages were not acknowledged. The error lists each of them. */
    DELIVERY_FAILED,

    /** The producer's buffer or spool had no room in time, and the message was not accepted. */
    BUFFER_FULL,

    /** The partition now belongs to another member of the group. */
    FENCED,

    /** The client, producer or consumer is closed. */
    CLOSED,

    /** The peer does not speak the Iggy protocol, sent damaged data, or has a certificate that is not trusted. */
    PROTOCOL,

    /** A disk failed, is full, or holds damaged data. */
    STORAGE,

    /** A fault in Lurcher or in the server. */
    INTERNAL,

    /** A processor stopped because its handler failed, rejected an item or used up an item's attempts. */
    HANDLER_FAILED;

    static ErrorKind read(Decoder decoder) {
        return values()[decoder.length()];
    }
}

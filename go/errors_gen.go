// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

package lurcher

// Error is a failed call.
type Error struct {
	// What went wrong.
	Kind ErrorKind

	// Names the operation, the resource and the cause. It never holds a secret.
	Message string

	// The server's error code, if it gave one.
	Code Optional[uint32]

	// Whether trying again is safe and may succeed.
	Retryable bool

	// The messages that were not acknowledged, in order for each partition. Empty unless delivery failed.
	Undelivered []Undelivered

	// cause is the error of the context that ended the call.
	cause error
	// interrupted says that the call was not left to reach its own end.
	interrupted bool
}

// ErrorKind says what went wrong, in terms of what the caller can do about it.
//
// Each kind is a target for [errors.Is].
type ErrorKind string

// The values of [ErrorKind].
const (
	// A stream, topic, partition, group or offset does not exist.
	ErrNotFound ErrorKind = "not_found"

	// The name is taken.
	ErrAlreadyExists ErrorKind = "already_exists"

	// The call contradicts the present state, such as a topic with other options or a directory in use.
	ErrConflict ErrorKind = "conflict"

	// An argument is not valid, and the call did nothing.
	ErrInvalidArgument ErrorKind = "invalid_argument"

	// The login was refused, or there is none.
	ErrUnauthenticated ErrorKind = "unauthenticated"

	// The user lacks the permission.
	ErrPermissionDenied ErrorKind = "permission_denied"

	// The server, or this client, lacks the feature.
	ErrUnsupported ErrorKind = "unsupported"

	// Time ran out. A write was not applied.
	ErrTimeout ErrorKind = "timeout"

	// The server could not be reached, or would not take the request. A write was not applied.
	ErrUnavailable ErrorKind = "unavailable"

	// A write may or may not have been applied.
	ErrOutcomeUnknown ErrorKind = "outcome_unknown"

	// Some messages were not acknowledged. The error lists each of them.
	ErrDeliveryFailed ErrorKind = "delivery_failed"

	// The producer's buffer or spool had no room in time, and the message was not accepted.
	ErrBufferFull ErrorKind = "buffer_full"

	// The partition now belongs to another member of the group.
	ErrFenced ErrorKind = "fenced"

	// The client, producer or consumer is closed.
	ErrClosed ErrorKind = "closed"

	// The peer does not speak the Iggy protocol, sent damaged data, or has a certificate that is not trusted.
	ErrProtocol ErrorKind = "protocol"

	// A disk failed, is full, or holds damaged data.
	ErrStorage ErrorKind = "storage"

	// A fault in Lurcher or in the server.
	ErrInternal ErrorKind = "internal"

	// A processor stopped because its handler failed, rejected an item or used up an item's attempts.
	ErrHandlerFailed ErrorKind = "handler_failed"
)

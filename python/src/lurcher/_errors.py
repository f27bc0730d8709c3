# Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
"""One exception for each kind of error."""

import functools

from . import _native
from ._types import (
    Error,
    ErrorKind,
    Undelivered,
)


class LurcherError(Exception):
    """A failed call."""

    __module__ = "lurcher"
    _kind = ErrorKind.INTERNAL
    _encoded: bytes | None = None

    @functools.cached_property
    def _details(self) -> Error:
        from ._codecs import ERROR  # That module needs this one.

        if self._encoded is not None:
            return ERROR.decode(self._encoded)
        return Error(kind=self._kind, message=str(self), code=None, retryable=False, undelivered=[])

    @property
    def kind(self) -> ErrorKind:
        """What went wrong."""
        return self._details.kind

    @property
    def message(self) -> str:
        """Names the operation, the resource and the cause. It never holds a secret."""
        return self._details.message

    @property
    def code(self) -> int | None:
        """The server's error code, if it gave one."""
        return self._details.code

    @property
    def retryable(self) -> bool:
        """Whether trying again is safe and may succeed."""
        return self._details.retryable

    @property
    def undelivered(self) -> list[Undelivered]:
        """The messages that were not acknowledged, in order for each partition. Empty unless delivery failed."""
        return self._details.undelivered


class NotFoundError(LurcherError):
    """A stream, topic, partition, group or offset does not exist."""

    __module__ = "lurcher"
    _kind = ErrorKind.NOT_FOUND


class AlreadyExistsError(LurcherError):
    """The name is taken."""

    __module__ = "lurcher"
    _kind = ErrorKind.ALREADY_EXISTS


class ConflictError(LurcherError):
    """The call contradicts the present state, such as a topic with other options or a directory in use."""

    __module__ = "lurcher"
    _kind = ErrorKind.CONFLICT


class InvalidArgumentError(LurcherError, ValueError):
    """An argument is not valid, and the call did nothing."""

    __module__ = "lurcher"
    _kind = ErrorKind.INVALID_ARGUMENT


class UnauthenticatedError(LurcherError):
    """The login was refused, or there is none."""

    __module__ = "lurcher"
    _kind = ErrorKind.UNAUTHENTICATED


class PermissionDeniedError(LurcherError):
    """The user lacks the permission."""

    __module__ = "lurcher"
    _kind = ErrorKind.PERMISSION_DENIED


class UnsupportedError(LurcherError):
    """The server, or this client, lacks the feature."""

    __module__ = "lurcher"
    _kind = ErrorKind.UNSUPPORTED


class LurcherTimeoutError(LurcherError, TimeoutError):
    """Time ran out. A write was not applied."""

    __module__ = "lurcher"
    _kind = ErrorKind.TIMEOUT


class UnavailableError(LurcherError):
    """The server could not be reached, or would not take the request. A write was not applied."""

    __module__ = "lurcher"
    _kind = ErrorKind.UNAVAILABLE


class OutcomeUnknownError(LurcherError):
    """A write may or may not have been applied."""

    __module__ = "lurcher"
    _kind = ErrorKind.OUTCOME_UNKNOWN


class DeliveryFailedError(LurcherError):
    """Some messages were not acknowledged. The error lists each of them."""

    __module__ = "lurcher"
    _kind = ErrorKind.DELIVERY_FAILED


class BufferFullError(LurcherError):
    """The producer's buffer or spool had no room in time, and the message was not accepted."""

    __module__ = "lurcher"
    _kind = ErrorKind.BUFFER_FULL


class FencedError(LurcherError):
    """The partition now belongs to another member of the group."""

    __module__ = "lurcher"
    _kind = ErrorKind.FENCED


class ClosedError(LurcherError):
    """The client, producer or consumer is closed."""

    __module__ = "lurcher"
    _kind = ErrorKind.CLOSED


class ProtocolError(LurcherError):
    """The peer does not speak the Iggy protocol, sent damaged data, or has a certificate that is not trusted."""

    __module__ = "lurcher"
    _kind = ErrorKind.PROTOCOL


class StorageError(LurcherError):
    """A disk failed, is full, or holds damaged data."""

    __module__ = "lurcher"
    _kind = ErrorKind.STORAGE


class InternalError(LurcherError):
    """A fault in Lurcher or in the server."""

    __module__ = "lurcher"
    _kind = ErrorKind.INTERNAL


class HandlerFailedError(LurcherError):
    """A processor stopped because its handler failed, rejected an item or used up an item's attempts."""

    __module__ = "lurcher"
    _kind = ErrorKind.HANDLER_FAILED


_native.set_error_types(
    [
        NotFoundError,
        AlreadyExistsError,
        ConflictError,
        InvalidArgumentError,
        UnauthenticatedError,
        PermissionDeniedError,
        UnsupportedError,
        LurcherTimeoutError,
        UnavailableError,
        OutcomeUnknownError,
        DeliveryFailedError,
        BufferFullError,
        FencedError,
        ClosedError,
        ProtocolError,
        StorageError,
        InternalError,
        HandlerFailedError,
    ]
)

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;
import java.util.OptionalLong;

/**
 * A failed call.
 *
 * <p>There is a subclass for each kind of error.
 */
public abstract class LurcherException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ErrorKind kind;
    private final Long code;
    private final boolean retryable;
    private final transient List<Undelivered> undelivered;

    LurcherException(ErrorDetails details) {
        super(details.message());
        this.kind = details.kind();
        this.code = details.code();
        this.retryable = details.retryable();
        this.undelivered = details.undelivered();
    }

    /** What went wrong. */
    public ErrorKind kind() {
        return kind;
    }

    /** The server's error code, if it gave one. */
    public OptionalLong code() {
        return code == null ? OptionalLong.empty() : OptionalLong.of(code);
    }

    /** Whether trying again is safe and may succeed. */
    public boolean retryable() {
        return retryable;
    }

    /**
     * The messages that were not acknowledged, in order for each partition. Empty unless delivery failed.
     *
     * <p>A deserialised exception has none.
     */
    public List<Undelivered> undelivered() {
        return undelivered == null ? List.of() : undelivered;
    }

    static LurcherException read(Decoder decoder) {
        ErrorDetails details = ErrorDetails.read(decoder);
        return switch (details.kind()) {
            case NOT_FOUND -> new NotFoundException(details);
            case ALREADY_EXISTS -> new AlreadyExistsException(details);
            case CONFLICT -> new ConflictException(details);
            case INVALID_ARGUMENT -> new InvalidArgumentException(details);
            case UNAUTHENTICATED -> new UnauthenticatedException(details);
            case PERMISSION_DENIED -> new PermissionDeniedException(details);
            case UNSUPPORTED -> new UnsupportedException(details);
            case TIMEOUT -> new LurcherTimeoutException(details);
            case UNAVAILABLE -> new UnavailableException(details);
            case OUTCOME_UNKNOWN -> new OutcomeUnknownException(details);
            case DELIVERY_FAILED -> new DeliveryFailedException(details);
            case BUFFER_FULL -> new BufferFullException(details);
            case FENCED -> new FencedException(details);
            case CLOSED -> new ClosedException(details);
            case PROTOCOL -> new LurcherProtocolException(details);
            case STORAGE -> new StorageException(details);
            case INTERNAL -> new InternalException(details);
            case HANDLER_FAILED -> new HandlerFailedException(details);
        };
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The client, producer or consumer is closed. */
public final class ClosedException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public ClosedException(String message) {
        super(ErrorDetails.of(ErrorKind.CLOSED, message));
    }

    ClosedException(ErrorDetails details) {
        super(details);
    }
}

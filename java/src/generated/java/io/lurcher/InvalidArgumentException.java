// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** An argument is not valid, and the call did nothing. */
public final class InvalidArgumentException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public InvalidArgumentException(String message) {
        super(ErrorDetails.of(ErrorKind.INVALID_ARGUMENT, message));
    }

    InvalidArgumentException(ErrorDetails details) {
        super(details);
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The call contradicts the present state, such as a topic with other options or a directory in use. */
public final class ConflictException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public ConflictException(String message) {
        super(ErrorDetails.of(ErrorKind.CONFLICT, message));
    }

    ConflictException(ErrorDetails details) {
        super(details);
    }
}

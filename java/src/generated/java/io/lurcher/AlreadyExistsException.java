// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The name is taken. */
public final class AlreadyExistsException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public AlreadyExistsException(String message) {
        super(ErrorDetails.of(ErrorKind.ALREADY_EXISTS, message));
    }

    AlreadyExistsException(ErrorDetails details) {
        super(details);
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The login was refused, or there is none. */
public final class UnauthenticatedException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public UnauthenticatedException(String message) {
        super(ErrorDetails.of(ErrorKind.UNAUTHENTICATED, message));
    }

    UnauthenticatedException(ErrorDetails details) {
        super(details);
    }
}

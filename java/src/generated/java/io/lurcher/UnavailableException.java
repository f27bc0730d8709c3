// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The server could not be reached, or would not take the request. A write was not applied. */
public final class UnavailableException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public UnavailableException(String message) {
        super(ErrorDetails.of(ErrorKind.UNAVAILABLE, message));
    }

    UnavailableException(ErrorDetails details) {
        super(details);
    }
}

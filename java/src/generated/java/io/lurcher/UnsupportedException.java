// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The server, or this client, lacks the feature. */
public final class UnsupportedException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public UnsupportedException(String message) {
        super(ErrorDetails.of(ErrorKind.UNSUPPORTED, message));
    }

    UnsupportedException(ErrorDetails details) {
        super(details);
    }
}

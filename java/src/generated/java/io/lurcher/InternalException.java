// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** A fault in Lurcher or in the server. */
public final class InternalException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public InternalException(String message) {
        super(ErrorDetails.of(ErrorKind.INTERNAL, message));
    }

    InternalException(ErrorDetails details) {
        super(details);
    }
}

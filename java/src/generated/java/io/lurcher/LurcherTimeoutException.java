// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** Time ran out. A write was not applied. */
public final class LurcherTimeoutException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public LurcherTimeoutException(String message) {
        super(ErrorDetails.of(ErrorKind.TIMEOUT, message));
    }

    LurcherTimeoutException(ErrorDetails details) {
        super(details);
    }
}

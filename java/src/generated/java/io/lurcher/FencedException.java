// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The partition now belongs to another member of the group. */
public final class FencedException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public FencedException(String message) {
        super(ErrorDetails.of(ErrorKind.FENCED, message));
    }

    FencedException(ErrorDetails details) {
        super(details);
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** A write may or may not have been applied. */
public final class OutcomeUnknownException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public OutcomeUnknownException(String message) {
        super(ErrorDetails.of(ErrorKind.OUTCOME_UNKNOWN, message));
    }

    OutcomeUnknownException(ErrorDetails details) {
        super(details);
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** A processor stopped because its handler failed, rejected an item or used up an item's attempts. */
public final class HandlerFailedException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public HandlerFailedException(String message) {
        super(ErrorDetails.of(ErrorKind.HANDLER_FAILED, message));
    }

    HandlerFailedException(ErrorDetails details) {
        super(details);
    }
}

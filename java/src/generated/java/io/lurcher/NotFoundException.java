// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** A stream, topic, partition, group or offset does not exist. */
public final class NotFoundException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public NotFoundException(String message) {
        super(ErrorDetails.of(ErrorKind.NOT_FOUND, message));
    }

    NotFoundException(ErrorDetails details) {
        super(details);
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The producer's buffer or spool had no room in time, and the message was not accepted. */
public final class BufferFullException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public BufferFullException(String message) {
        super(ErrorDetails.of(ErrorKind.BUFFER_FULL, message));
    }

    BufferFullException(ErrorDetails details) {
        super(details);
    }
}

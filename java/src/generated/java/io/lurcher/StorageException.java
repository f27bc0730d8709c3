// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** A disk failed, is full, or holds damaged data. */
public final class StorageException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public StorageException(String message) {
        super(ErrorDetails.of(ErrorKind.STORAGE, message));
    }

    StorageException(ErrorDetails details) {
        super(details);
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The user lacks the permission. */
public final class PermissionDeniedException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public PermissionDeniedException(String message) {
        super(ErrorDetails.of(ErrorKind.PERMISSION_DENIED, message));
    }

    PermissionDeniedException(ErrorDetails details) {
        super(details);
    }
}

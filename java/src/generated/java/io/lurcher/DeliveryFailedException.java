// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** Some messages were not acknowledged. The error lists each of them. */
public final class DeliveryFailedException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public DeliveryFailedException(String message) {
        super(ErrorDetails.of(ErrorKind.DELIVERY_FAILED, message));
    }

    DeliveryFailedException(ErrorDetails details) {
        super(details);
    }
}

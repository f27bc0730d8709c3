// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/** The peer does not speak the Iggy protocol, sent damaged data, or has a certificate that is not trusted. */
public final class LurcherProtocolException extends LurcherException {
    private static final long serialVersionUID = 1L;

    /** Makes one that has only a message, and is not retryable. */
    public LurcherProtocolException(String message) {
        super(ErrorDetails.of(ErrorKind.PROTOCOL, message));
    }

    LurcherProtocolException(ErrorDetails details) {
        super(details);
    }
}

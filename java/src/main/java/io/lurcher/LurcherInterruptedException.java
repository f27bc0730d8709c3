package io.lurcher;

import java.util.concurrent.CancellationException;

/**
 * A blocking call was cancelled because its thread was interrupted. The thread's interrupt status stays set.
 *
 * <p>A cancelled read consumes nothing, and a cancelled write may still be applied. This is not a {@link
 * LurcherException}, so that a loop that retries those does not swallow it.
 */
public final class LurcherInterruptedException extends CancellationException {
    private static final long serialVersionUID = 1L;

    LurcherInterruptedException() {
        super("the call was cancelled because its thread was interrupted");
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * What becomes of an item that was rejected, or has used up its attempts.
 *
 * <p>Later versions may add constants.
 */
public enum OnExhausted {
    /** The processor stops with an error, and the item comes again at the next start. */
    STOP,

    /** The item counts as finished, and a warning is logged. */
    SKIP,

    /** The item counts as finished once the dead-letter topic has a copy. */
    DEAD_LETTER;

    void write(Encoder encoder) {
        encoder.varint(ordinal());
    }
}

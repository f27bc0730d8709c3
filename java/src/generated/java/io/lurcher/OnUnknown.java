// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * What a producer does when it cannot tell whether the server stored a batch.
 *
 * <p>Later versions may add constants.
 */
public enum OnUnknown {
    /** Sends it again. Nothing is lost, and a duplicate is possible unless the server recognises the repeat. */
    RESEND,

    /** Reports its messages with an unknown outcome. */
    FAIL;

    void write(Encoder encoder) {
        encoder.varint(ordinal());
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * Who decides that a message is handled.
 *
 * <p>Later versions may add constants.
 */
public enum Commit {
    /** A message or batch is handled when the application asks for the next, or commits. Closing handles nothing. */
    AUTO,

    /** Only a commit by the application stores an offset. */
    MANUAL;

    void write(Encoder encoder) {
        encoder.varint(ordinal());
    }
}

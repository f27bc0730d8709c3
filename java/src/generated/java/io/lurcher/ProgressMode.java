// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * How a processor saves its progress.
 *
 * <p>Later versions may add constants.
 */
public enum ProgressMode {
    /** As the group's offset alone. What was finished beyond the oldest unfinished message repeats after a restart. */
    OFFSET,

    /** Also in a checkpoint topic, which says exactly which messages are finished. */
    LOG;

    void write(Encoder encoder) {
        encoder.varint(ordinal());
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * Which messages a processor handles one after another.
 *
 * <p>Later versions may add constants.
 */
public enum ProcessingOrder {
    /** Those of a partition that have the same key. Messages with no key count as one key. */
    KEY,

    /** All those of a partition. */
    PARTITION,

    /** Any message may be handled beside any other. */
    NONE;

    void write(Encoder encoder) {
        encoder.varint(ordinal());
    }
}

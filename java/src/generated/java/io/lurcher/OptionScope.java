// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * A kind of resource that has options.
 *
 * <p>Later versions may add constants.
 */
public enum OptionScope {
    /** Topics. */
    TOPIC,

    /** Streams. */
    STREAM,

    /** Users. */
    USER;

    void write(Encoder encoder) {
        encoder.varint(ordinal());
    }
}

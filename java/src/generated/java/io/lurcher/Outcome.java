// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * What is known of a message that was not acknowledged.
 *
 * <p>Later versions may add constants.
 */
public enum Outcome {
    /** It was not stored, so sending it again makes no duplicate. */
    FAILED,

    /** It may have been stored. */
    UNKNOWN;

    static Outcome read(Decoder decoder) {
        return values()[decoder.length()];
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * Where a processor is in its life.
 *
 * <p>Later versions may add constants.
 */
public enum ProcessorPhase {
    /** It hands out items, except of paused partitions. */
    RUNNING,

    /** It waits for running items, and saves. */
    STOPPING,

    /** It has ended. */
    STOPPED;

    static ProcessorPhase read(Decoder decoder) {
        return values()[decoder.length()];
    }
}

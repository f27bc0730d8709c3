// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * The sorts of event. More may be added.
 *
 * <p>Later versions may add constants.
 */
public enum ProcessorEventKind {
    /** The processor gained a partition. */
    ASSIGNED,

    /** A partition's checkpoints are read, and its messages are now handled. */
    RECOVERED,

    /** Another member is waiting for a partition, whose fetched messages are now being finished. */
    DRAINING,

    /** A partition was given up, with its messages finished or at the end of the time for that. */
    RELEASED,

    /** A partition was taken away without a handover, or another member wrote to its checkpoints. */
    FENCED,

    /** An attempt failed, and the item will be tried again. */
    RETRYING,

    /** A rejected or exhausted item was skipped. */
    SKIPPED,

    /** A rejected or exhausted item went to the dead-letter topic. */
    DEAD_LETTERED,

    /** A partition has been waiting on one message for a long time. */
    STALLED,

    /** An output, a dead letter or a checkpoint could not be written, or state could not be read. It is tried again. */
    DELAYED;

    static ProcessorEventKind read(Decoder decoder) {
        return values()[decoder.length()];
    }
}

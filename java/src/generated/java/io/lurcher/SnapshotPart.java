// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * A part of a diagnostic snapshot.
 *
 * <p>Later versions may add constants.
 */
public enum SnapshotPart {
    /** A listing of the server's files. */
    FILESYSTEM_OVERVIEW,

    /** The machine's processes. */
    PROCESS_LIST,

    /** What the processes use. */
    RESOURCE_USAGE,

    /** A small file for trying the command. */
    TEST,

    /** The server's logs. */
    SERVER_LOGS,

    /** The server's configuration. */
    SERVER_CONFIG;

    void write(Encoder encoder) {
        encoder.varint(ordinal());
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

/**
 * How the files of a snapshot are compressed.
 *
 * <p>Later versions may add constants.
 */
public enum SnapshotCompression {
    /** Not at all. */
    STORED,

    /** With deflate, which every tool can read. */
    DEFLATED,

    /** With bzip2. */
    BZIP2,

    /** With Zstandard. */
    ZSTD,

    /** With LZMA. */
    LZMA,

    /** With xz. */
    XZ;

    void write(Encoder encoder) {
        encoder.varint(ordinal());
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How the files of a snapshot are compressed.</summary>
public enum SnapshotCompression
{
    /// <summary>Not at all.</summary>
    Stored = 0,

    /// <summary>With deflate, which every tool can read.</summary>
    Deflated = 1,

    /// <summary>With bzip2.</summary>
    Bzip2 = 2,

    /// <summary>With Zstandard.</summary>
    Zstd = 3,

    /// <summary>With LZMA.</summary>
    Lzma = 4,

    /// <summary>With xz.</summary>
    Xz = 5,
}

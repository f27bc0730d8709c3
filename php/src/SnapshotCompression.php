<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** How the files of a snapshot are compressed. */
enum SnapshotCompression: string
{
    /** Not at all. */
    case Stored = 'stored';

    /** With deflate, which every tool can read. */
    case Deflated = 'deflated';

    /** With bzip2. */
    case Bzip2 = 'bzip2';

    /** With Zstandard. */
    case Zstd = 'zstd';

    /** With LZMA. */
    case Lzma = 'lzma';

    /** With xz. */
    case Xz = 'xz';
}

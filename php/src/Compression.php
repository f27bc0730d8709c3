<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * How a server is asked to compress a topic's messages.
 *
 * A value that this version does not know is a string.
 */
enum Compression: string
{
    /** Not at all. */
    case None = 'none';

    /** With gzip. */
    case Gzip = 'gzip';
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * Where to start reading.
 *
 * A plain value may stand in place of a case:
 *
 * - DateTimeInterface: At the first message that the server stored at this time or later.
 * - int: At this offset.
 * - array<int, int>: At an offset for each partition.
 */
enum Position: string
{
    /** At the oldest message. */
    case First = 'first';

    /** After the newest message, so that only new ones are read. */
    case End = 'end';
}

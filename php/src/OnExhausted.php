<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** What becomes of an item that was rejected, or has used up its attempts. */
enum OnExhausted: string
{
    /** The processor stops with an error, and the item comes again at the next start. */
    case Stop = 'stop';

    /** The item counts as finished, and a warning is logged. */
    case Skip = 'skip';

    /** The item counts as finished once the dead-letter topic has a copy. */
    case DeadLetter = 'dead_letter';
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use Lurcher\Internal\Log;

/** How a processor saves its progress. */
enum ProgressMode: string
{
    /** As the group's offset alone. What was finished beyond the oldest unfinished message repeats after a restart. */
    case Offset = 'offset';

    /** Also in a checkpoint topic, which says exactly which messages are finished. */
    case Log = 'log';
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** What is known of a message that was not acknowledged. */
enum Outcome: string
{
    /** It was not stored, so sending it again makes no duplicate. */
    case Failed = 'failed';

    /** It may have been stored. */
    case Unknown = 'unknown';
}

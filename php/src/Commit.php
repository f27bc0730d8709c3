<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** Who decides that a message is handled. */
enum Commit: string
{
    /** A message or batch is handled when the application asks for the next, or commits. Closing handles nothing. */
    case Auto = 'auto';

    /** Only a commit by the application stores an offset. */
    case Manual = 'manual';
}

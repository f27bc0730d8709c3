<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * Whether a user may log in.
 *
 * A value that this version does not know is a string.
 */
enum UserStatus: string
{
    /** They may. */
    case Active = 'active';

    /** They may not. */
    case Inactive = 'inactive';
}

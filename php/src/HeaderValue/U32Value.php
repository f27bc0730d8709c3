<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\HeaderValue;

use Lurcher\HeaderValue;

/** An unsigned 32-bit integer. */
final readonly class U32Value extends HeaderValue
{
    public function __construct(
        public int $value,
    ) {
    }
}

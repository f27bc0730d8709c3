<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\HeaderValue;

use Lurcher\HeaderValue;

/** A signed 8-bit integer. */
final readonly class I8Value extends HeaderValue
{
    public function __construct(
        public int $value,
    ) {
    }
}

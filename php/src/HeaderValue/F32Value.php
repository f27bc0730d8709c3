<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\HeaderValue;

use Lurcher\HeaderValue;

/** A 32-bit floating-point number. */
final readonly class F32Value extends HeaderValue
{
    public function __construct(
        public float $value,
    ) {
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\HeaderValue;

use Lurcher\BigInteger;
use Lurcher\HeaderValue;

/** An unsigned 64-bit integer. */
final readonly class U64Value extends HeaderValue
{
    public function __construct(
        public BigInteger $value,
    ) {
    }
}

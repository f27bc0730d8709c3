<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\HeaderValue;

use Lurcher\HeaderValue;

/** Text of 1 to 255 bytes in UTF-8. */
final readonly class StringValue extends HeaderValue
{
    public function __construct(
        public string $value,
    ) {
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\HeaderValue;

use Lurcher\HeaderValue;

/** 1 to 255 bytes. */
final readonly class RawValue extends HeaderValue
{
    public function __construct(
        public string $value,
    ) {
    }
}

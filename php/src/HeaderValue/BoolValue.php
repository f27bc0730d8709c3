<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\HeaderValue;

use Lurcher\HeaderValue;

/** True or false. */
final readonly class BoolValue extends HeaderValue
{
    public function __construct(
        public bool $value,
    ) {
    }
}

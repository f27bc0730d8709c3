<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** One header. Its name is usually a string, but may be of any kind. */
final readonly class Header
{
    /**
     * @param HeaderValue $name The name.
     * @param HeaderValue $value The value.
     */
    public function __construct(
        public HeaderValue $name,
        public HeaderValue $value,
    ) {
    }
}

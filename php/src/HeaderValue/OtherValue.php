<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\HeaderValue;

use Lurcher\HeaderValue;

/** A kind that this client does not know, or bytes that do not fit their kind, kept as they came. */
final readonly class OtherValue extends HeaderValue
{
    /**
     * @param int $kind The number of the kind on the wire.
     * @param string $bytes The value.
     */
    public function __construct(
        public int $kind,
        public string $bytes,
    ) {
    }
}

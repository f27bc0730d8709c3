<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;

/** A timer of one key. */
final readonly class KeyTimer
{
    /**
     * @param string $name The name that the handler gave it.
     * @param DateTimeImmutable $time When it is due.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public string $name,
        public DateTimeImmutable $time,
    ) {
    }
}

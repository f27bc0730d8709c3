<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;

/** A personal access token, without its secret. */
final readonly class TokenInfo
{
    /**
     * @param string $name Its name.
     * @param DateTimeImmutable|null $expiresAt When it stops working, if ever.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public string $name,
        public ?DateTimeImmutable $expiresAt,
    ) {
    }
}

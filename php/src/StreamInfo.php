<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;

/** A stream: a named set of topics. */
final readonly class StreamInfo
{
    /**
     * @param int $id The id that the server gave it.
     * @param string $name Its name.
     * @param DateTimeImmutable $createdAt When it was created.
     * @param int $topics How many topics it has.
     * @param int $messages How many messages its topics hold.
     * @param int $sizeBytes The size of those messages as stored.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $id,
        public string $name,
        public DateTimeImmutable $createdAt,
        public int $topics,
        public int $messages,
        public int $sizeBytes,
    ) {
    }
}

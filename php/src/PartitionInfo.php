<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;

/** One partition of a topic. */
final readonly class PartitionInfo
{
    /**
     * @param int $id Its number within the topic.
     * @param DateTimeImmutable $createdAt When it was created.
     * @param int|null $newestOffset The offset of its newest message, if it ever had one.
     * @param int $messages How many messages it holds.
     * @param int $sizeBytes The size of those messages as stored.
     * @param int $segments How many segments hold them.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $id,
        public DateTimeImmutable $createdAt,
        public ?int $newestOffset,
        public int $messages,
        public int $sizeBytes,
        public int $segments,
    ) {
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** Messages that were stored next to each other. */
final readonly class OffsetRange
{
    /**
     * @param int $partition The partition.
     * @param int|null $firstOffset The offset of the first one, unless the server gave none.
     * @param int $count How many there are.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $partition,
        public ?int $firstOffset,
        public int $count,
    ) {
    }
}

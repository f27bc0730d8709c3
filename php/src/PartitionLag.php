<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** How far behind a reader is in one partition. */
final readonly class PartitionLag
{
    /**
     * @param int $partition The partition.
     * @param int|null $newestOffset The offset of its newest message, if it ever had one.
     * @param int|null $storedOffset The reader's stored offset, if there is one.
     * @param int $lag How many messages are left to read, at most. Offsets that a server skipped count too.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $partition,
        public ?int $newestOffset,
        public ?int $storedOffset,
        public int $lag,
    ) {
    }
}

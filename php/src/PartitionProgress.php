<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** How far a processor is with one partition. */
final readonly class PartitionProgress
{
    /**
     * @param int $partition The partition.
     * @param int $frontier Every message below this offset is finished.
     * @param int $nextOffset The first offset that is not read yet.
     * @param int|null $storedOffset The group's stored offset, if it has one.
     * @param int $unfinished The messages that are fetched and not finished.
     * @param int $bufferedBytes Their size in bytes.
     * @param int $keys The keys that have state or timers.
     * @param int $loadedKeys Those of them whose state is in memory.
     * @param bool $recovering Whether its checkpoints are still being read.
     * @param bool $draining Whether another member is waiting for it.
     * @param bool $paused Whether it is paused.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $partition,
        public int $frontier,
        public int $nextOffset,
        public ?int $storedOffset,
        public int $unfinished,
        public int $bufferedBytes,
        public int $keys,
        public int $loadedKeys,
        public bool $recovering,
        public bool $draining,
        public bool $paused,
    ) {
    }
}

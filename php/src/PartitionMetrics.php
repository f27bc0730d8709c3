<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** The figures for one partition. */
final readonly class PartitionMetrics
{
    /**
     * @param int $partition The partition.
     * @param Counters $counters Its counts.
     * @param int|null $lag
     *     How many offsets the slowest of this client's readers is behind the newest one that it has seen, if one reads
     *     it.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $partition,
        public Counters $counters,
        public ?int $lag,
    ) {
    }
}

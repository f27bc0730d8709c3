<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** The times from accepting a batch's first message to the batch's acknowledgement. Percentiles are within 1%. */
final readonly class Latency
{
    /**
     * @param int $count The number of batches.
     * @param float $sum The sum of their times.
     * @param float $p50 The median.
     * @param float $p99 The time that 99 in 100 stayed within.
     * @param float $max The longest.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $count,
        public float $sum,
        public float $p50,
        public float $p99,
        public float $max,
    ) {
    }
}

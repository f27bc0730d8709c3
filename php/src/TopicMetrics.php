<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** The figures for one topic. */
final readonly class TopicMetrics
{
    /**
     * @param string $stream The stream's name, or "#" and its id if that is how it was given.
     * @param string $topic The topic's name, or "#" and its id if that is how it was given.
     * @param Counters $total The counts of all its partitions.
     * @param int $bufferedBytes
     *     The bytes that producers hold in memory: unacknowledged, or failed and not yet reported.
     * @param int $prefetchedBytes The bytes that consumers have fetched ahead.
     * @param Latency|null $ackLatency How long acknowledgements took, if there were any.
     * @param list<PartitionMetrics> $partitions The partitions that have figures, in rising order.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public string $stream,
        public string $topic,
        public Counters $total,
        public int $bufferedBytes,
        public int $prefetchedBytes,
        public ?Latency $ackLatency,
        public array $partitions,
    ) {
    }
}

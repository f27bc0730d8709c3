<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A processor at one moment. The counts are since it opened. */
final readonly class ProcessorStatus
{
    /**
     * @param ProcessorPhase $phase Where it is in its life.
     * @param int $running The items that handlers have now.
     * @param int $finished The items that were finished, the skipped and dead-lettered ones included.
     * @param int $retries The attempts that ended in a retry.
     * @param int $skipped The items that were skipped.
     * @param int $deadLettered The items that went to the dead-letter topic.
     * @param int $discarded The results that came after their partition had gone, and were discarded.
     * @param int $fences
     *     How often a partition was taken away without a handover, by the server or by another member's checkpoint.
     * @param int $checkpoints The checkpoints that were confirmed.
     * @param list<PartitionProgress> $partitions The partitions that it has now, in rising order.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public ProcessorPhase $phase,
        public int $running,
        public int $finished,
        public int $retries,
        public int $skipped,
        public int $deadLettered,
        public int $discarded,
        public int $fences,
        public int $checkpoints,
        public array $partitions,
    ) {
    }
}

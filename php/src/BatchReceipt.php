<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** Where the messages of one call were stored. */
final readonly class BatchReceipt
{
    /**
     * @param list<OffsetRange> $ranges
     *     The ranges, in the order of the messages for each partition. Spooled messages have none.
     * @param bool $spooled
     *     Whether the messages were stored in the producer's spool, from where they are sent in the background.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public array $ranges,
        public bool $spooled,
    ) {
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** How a processor ended. */
final readonly class CloseReport
{
    /**
     * @param bool $clean
     *     Whether no item was left running and all progress was saved. Messages that had not started do not count.
     * @param int $abandoned
     *     How many items were still running when time ran out. Their results are discarded, and they come again.
     * @param list<int> $unsaved
     *     The partitions whose last progress may not be saved, so that some finished messages may come again.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public bool $clean,
        public int $abandoned,
        public array $unsaved,
    ) {
    }
}

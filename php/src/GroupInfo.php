<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A consumer group: readers that share a topic's partitions and its stored offsets. */
final readonly class GroupInfo
{
    /**
     * @param int $id The id that the server gave it within its topic.
     * @param string $name Its name.
     * @param int $partitions How many partitions it shares out.
     * @param int $members How many members it has now.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $id,
        public string $name,
        public int $partitions,
        public int $members,
    ) {
    }
}

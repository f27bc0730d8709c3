<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A member of a consumer group. */
final readonly class MemberInfo
{
    /**
     * @param int $id The id that the server gave it within its group.
     * @param list<int> $partitions The partitions that it reads.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $id,
        public array $partitions,
    ) {
    }
}

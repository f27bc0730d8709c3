<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A consumer group that a client is a member of. */
final readonly class MembershipInfo
{
    /**
     * @param int $streamId The id of the stream.
     * @param int $topicId The id of the topic.
     * @param int $groupId The id of the group.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $streamId,
        public int $topicId,
        public int $groupId,
    ) {
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** What a user may do in one topic. */
final readonly class TopicPermissions
{
    /**
     * @param int $topicId The id of the topic.
     * @param bool $manageTopic Everything in the topic.
     * @param bool $readTopic
     *     Reading the topic, with its messages and groups. Producers and consumers need this to open.
     * @param bool $pollMessages Reading its messages, and storing offsets.
     * @param bool $sendMessages Sending to it.
     */
    public function __construct(
        public int $topicId,
        public bool $manageTopic = false,
        public bool $readTopic = false,
        public bool $pollMessages = false,
        public bool $sendMessages = false,
    ) {
    }
}

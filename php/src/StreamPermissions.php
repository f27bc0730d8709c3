<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** What a user may do in one stream. */
final readonly class StreamPermissions
{
    /**
     * @param int $streamId The id of the stream.
     * @param bool $manageStream Everything in the stream.
     * @param bool $readStream Reading the stream, with its topics and messages.
     * @param bool $manageTopics Everything in its topics.
     * @param bool $readTopics Reading its topics, with their messages and groups.
     * @param bool $pollMessages Reading the messages of its topics, and storing offsets.
     * @param bool $sendMessages Sending to its topics.
     * @param list<TopicPermissions> $topics What is allowed in single topics besides.
     */
    public function __construct(
        public int $streamId,
        public bool $manageStream = false,
        public bool $readStream = false,
        public bool $manageTopics = false,
        public bool $readTopics = false,
        public bool $pollMessages = false,
        public bool $sendMessages = false,
        public array $topics = [],
    ) {
    }
}

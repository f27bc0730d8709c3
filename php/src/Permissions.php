<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** What a user may do everywhere, and in single streams. By default that is nothing. */
final readonly class Permissions
{
    /**
     * @param bool $manageServers Managing the server, which includes reading about it.
     * @param bool $readServers Reading the server's statistics and clients.
     * @param bool $manageUsers Creating, changing and deleting users, which includes reading them.
     * @param bool $readUsers Reading users.
     * @param bool $manageStreams Everything in every stream.
     * @param bool $readStreams Reading every stream, with its topics and messages.
     * @param bool $manageTopics Everything in every topic.
     * @param bool $readTopics Reading every topic, with its messages and groups.
     * @param bool $pollMessages Reading the messages of every topic, and storing offsets.
     * @param bool $sendMessages Sending to every topic.
     * @param list<StreamPermissions> $streams What is allowed in single streams besides.
     */
    public function __construct(
        public bool $manageServers = false,
        public bool $readServers = false,
        public bool $manageUsers = false,
        public bool $readUsers = false,
        public bool $manageStreams = false,
        public bool $readStreams = false,
        public bool $manageTopics = false,
        public bool $readTopics = false,
        public bool $pollMessages = false,
        public bool $sendMessages = false,
        public array $streams = [],
    ) {
    }
}

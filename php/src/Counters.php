<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** Counts that only rise. Bytes are those on the wire, with each message's header. */
final readonly class Counters
{
    /**
     * @param int $messagesSent Messages that the server acknowledged.
     * @param int $bytesSent Their bytes.
     * @param int $messagesFailed Messages that a producer gave up on, and that were not stored.
     * @param int $messagesUnknown Messages that a producer gave up on, and that may have been stored.
     * @param int $messagesReceived Messages that consumers and processors fetched, counting those fetched again.
     * @param int $bytesReceived Their bytes.
     * @param int $retries Attempts at a request after the first.
     * @param int $fences
     *     Polls, commits and checkpoints that were refused because the partition had gone to another member.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $messagesSent,
        public int $bytesSent,
        public int $messagesFailed,
        public int $messagesUnknown,
        public int $messagesReceived,
        public int $bytesReceived,
        public int $retries,
        public int $fences,
    ) {
    }
}

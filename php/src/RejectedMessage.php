<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A spooled message that the server can never accept. */
final readonly class RejectedMessage
{
    /**
     * @param int $number Its place among the spool's rejected messages. Numbers rise from 0 and are never reused.
     * @param Message $message The whole message, with the id that it was given.
     * @param string $reason Why it was rejected.
     * @param int|null $code The server's error code, if it gave one.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $number,
        public Message $message,
        public string $reason,
        public ?int $code,
    ) {
    }
}

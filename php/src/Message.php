<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A message to send. */
final readonly class Message
{
    /**
     * @param string $payload 1 to 64,000,000 bytes.
     * @param string|null $key
     *     1 to 255 bytes. Messages with equal keys go to the same partition, and so keep their order.
     * @param array<array-key, Header|HeaderValue|bool|float|int|string> $headers
     *     Names and values of 1 to 255 bytes each, and 100,000 bytes in all. No name may start with "lurcher-".
     * @param MessageId|int|string|null $id The message's id. A random UUID stands in for none, or for 0.
     * @param int|null $partition The partition to send to, whatever the key.
     */
    public function __construct(
        public string $payload,
        public ?string $key = null,
        public array $headers = [],
        public MessageId|int|string|null $id = null,
        public ?int $partition = null,
    ) {
    }
}

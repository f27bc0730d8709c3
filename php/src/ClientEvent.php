<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;

/** Something that happened to a client, or to what it opened. It never holds a secret. */
final readonly class ClientEvent
{
    /**
     * @param ClientEventKind|string $kind What happened.
     * @param DateTimeImmutable $time When it happened.
     * @param string $message A sentence for people, which may change between releases.
     * @param string|null $node The host and port of the node that it is about, if any.
     * @param string|null $stream The stream that it is about, if any.
     * @param string|null $topic The topic that it is about, if any. A connection with a topic is a consumer's own.
     * @param string|null $group The consumer group that it is about, if any.
     * @param list<int> $partitions The partitions that it is about, in rising order.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public ClientEventKind|string $kind,
        public DateTimeImmutable $time,
        public string $message,
        public ?string $node,
        public ?string $stream,
        public ?string $topic,
        public ?string $group,
        public array $partitions,
    ) {
    }
}

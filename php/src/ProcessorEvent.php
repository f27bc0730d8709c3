<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** Something that happened to a processor. */
final readonly class ProcessorEvent
{
    /**
     * @param ProcessorEventKind $kind What sort of thing it was.
     * @param int|null $partition The partition that it concerns.
     * @param int|null $offset The offset of the message that it concerns, if there is one.
     * @param string $message What happened, in words.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public ProcessorEventKind $kind,
        public ?int $partition,
        public ?int $offset,
        public string $message,
    ) {
    }
}

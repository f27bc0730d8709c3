<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** Where an acknowledged message was stored. */
final readonly class Receipt
{
    /**
     * @param int|null $partition The partition, unless the message was spooled.
     * @param int|null $offset
     *     The offset, unless the message was spooled or the server gave none, as it may when it recognises a repeat.
     * @param bool $spooled
     *     Whether the message was stored in the producer's spool, from where it is sent in the background.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public ?int $partition,
        public ?int $offset,
        public bool $spooled,
    ) {
    }
}

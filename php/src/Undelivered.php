<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A message that a producer accepted and could not deliver. */
final readonly class Undelivered
{
    /**
     * @param Message $message The whole message, with the id that it was given, ready to be sent again.
     * @param int|null $partition
     *     The partition that it was meant for. A message that did not reach the spool has one only if it named it.
     * @param Outcome $outcome Whether it may have been stored.
     * @param ErrorKind $cause The kind of error that stopped it.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public Message $message,
        public ?int $partition,
        public Outcome $outcome,
        public ErrorKind $cause,
    ) {
    }
}

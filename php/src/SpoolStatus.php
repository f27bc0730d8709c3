<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** The state of a producer's spool. */
final readonly class SpoolStatus
{
    /**
     * @param int $messages How many spooled messages are still to be sent.
     * @param int $rejected How many rejected messages it holds.
     * @param int $bytes The size of its files, which counts against its limit.
     * @param string|null $problem
     *     Why messages are not moving, if something is known to be wrong. The spool keeps trying.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $messages,
        public int $rejected,
        public int $bytes,
        public ?string $problem,
    ) {
    }
}

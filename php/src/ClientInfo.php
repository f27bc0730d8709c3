<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A connection to the server, from any program. */
final readonly class ClientInfo
{
    /**
     * @param int $id The id that the server gave it.
     * @param int|null $userId The id of the user who is logged in on it, if any.
     * @param Transport|string $transport How it reaches the server.
     * @param string $address Where it comes from.
     * @param int $groups How many consumer groups it is a member of.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $id,
        public ?int $userId,
        public Transport|string $transport,
        public string $address,
        public int $groups,
    ) {
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** The server that a client found. */
final readonly class ServerInfo
{
    /**
     * @param string $version Its version, such as "0.10.0".
     * @param string $protocol The version of the protocol in use, such as "0.12.2".
     * @param bool $durability Whether topics have the two durability options.
     * @param bool $idempotentProducers
     *     Whether a batch that is resent is stored only once, even after a restart of the server.
     * @param bool $longPolls Whether consumers are told of new messages, as opposed to polling for them.
     * @param bool $resumableSessions Whether a session, with its group memberships, outlives a lost connection.
     * @param bool $purge Whether streams and topics can be purged.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public string $version,
        public string $protocol,
        public bool $durability,
        public bool $idempotentProducers,
        public bool $longPolls,
        public bool $resumableSessions,
        public bool $purge,
    ) {
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A node of a cluster. */
final readonly class NodeInfo
{
    /**
     * @param string $name Its name.
     * @param string $host The address that it advertises.
     * @param int|null $tcpPort Its TCP port, if it has one.
     * @param int|null $quicPort Its QUIC port, if it has one.
     * @param int|null $httpPort Its HTTP port, if it has one.
     * @param int|null $websocketPort Its WebSocket port, if it has one.
     * @param NodeRole|string $role What it is to the cluster.
     * @param NodeStatus|string $status How it is doing.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public string $name,
        public string $host,
        public ?int $tcpPort,
        public ?int $quicPort,
        public ?int $httpPort,
        public ?int $websocketPort,
        public NodeRole|string $role,
        public NodeStatus|string $status,
    ) {
    }
}

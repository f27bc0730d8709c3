<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A cluster. A server that stands alone is a cluster of one. */
final readonly class ClusterInfo
{
    /**
     * @param string $name Its name.
     * @param list<NodeInfo> $nodes Its nodes.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public string $name,
        public array $nodes,
    ) {
    }
}

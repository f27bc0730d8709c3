<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A client's figures at one moment. Counts run from when it connected. */
final readonly class Metrics
{
    /**
     * @param bool $connected Whether the client is logged in now.
     * @param int $reconnects How often a lost connection came back, counting those of consumers.
     * @param Counters $total The counts of all topics, and the retries of requests that name none.
     * @param list<TopicMetrics> $topics
     *     The topics that the client has used, by stream and name. Past 1,024, those no longer in use are left out.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public bool $connected,
        public int $reconnects,
        public Counters $total,
        public array $topics,
    ) {
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** Where a processor is in its life. */
enum ProcessorPhase: string
{
    /** It hands out items, except of paused partitions. */
    case Running = 'running';

    /** It waits for running items, and saves. */
    case Stopping = 'stopping';

    /** It has ended. */
    case Stopped = 'stopped';
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * How a node is doing, as far as the one that was asked knows.
 *
 * A value that this version does not know is a string.
 */
enum NodeStatus: string
{
    /** It serves clients. */
    case Healthy = 'healthy';

    /** It is starting. */
    case Starting = 'starting';

    /** It is stopping. */
    case Stopping = 'stopping';

    /** It cannot be reached. */
    case Unreachable = 'unreachable';

    /** It was taken out of service. */
    case Maintenance = 'maintenance';
}

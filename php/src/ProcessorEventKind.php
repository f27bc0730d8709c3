<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** The sorts of event. More may be added. */
enum ProcessorEventKind: string
{
    /** The processor gained a partition. */
    case Assigned = 'assigned';

    /** A partition's checkpoints are read, and its messages are now handled. */
    case Recovered = 'recovered';

    /** Another member is waiting for a partition, whose fetched messages are now being finished. */
    case Draining = 'draining';

    /** A partition was given up, with its messages finished or at the end of the time for that. */
    case Released = 'released';

    /** A partition was taken away without a handover, or another member wrote to its checkpoints. */
    case Fenced = 'fenced';

    /** An attempt failed, and the item will be tried again. */
    case Retrying = 'retrying';

    /** A rejected or exhausted item was skipped. */
    case Skipped = 'skipped';

    /** A rejected or exhausted item went to the dead-letter topic. */
    case DeadLettered = 'dead_lettered';

    /** A partition has been waiting on one message for a long time. */
    case Stalled = 'stalled';

    /** An output, a dead letter or a checkpoint could not be written, or state could not be read. It is tried again. */
    case Delayed = 'delayed';
}

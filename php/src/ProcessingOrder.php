<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** Which messages a processor handles one after another. */
enum ProcessingOrder: string
{
    /** Those of a partition that have the same key. Messages with no key count as one key. */
    case Key = 'key';

    /** All those of a partition. */
    case Partition = 'partition';

    /** Any message may be handled beside any other. */
    case None = 'none';
}

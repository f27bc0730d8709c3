<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * Whether a topic's number of partitions may change.
 *
 * A value that this version does not know is a string.
 */
enum ResizePolicy: string
{
    /** It may. */
    case Mutable = 'mutable';

    /** It may not, so each key keeps its partition for good. */
    case Fixed = 'fixed';
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * When the server acknowledges a write.
 *
 * A value that this version does not know is a string.
 */
enum Durability: string
{
    /** Once a quorum of nodes has it, perhaps only in memory. */
    case Replicated = 'replicated';

    /** Once a quorum of nodes has it on stable storage, so that it survives a loss of power. */
    case Persisted = 'persisted';
}

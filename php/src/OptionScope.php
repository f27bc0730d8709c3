<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A kind of resource that has options. */
enum OptionScope: string
{
    /** Topics. */
    case Topic = 'topic';

    /** Streams. */
    case Stream = 'stream';

    /** Users. */
    case User = 'user';
}

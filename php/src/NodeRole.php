<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * What a node is to its cluster.
 *
 * A value that this version does not know is a string.
 */
enum NodeRole: string
{
    /** It takes the changes to streams, topics and users. */
    case Leader = 'leader';

    /** It follows the leader. */
    case Follower = 'follower';
}

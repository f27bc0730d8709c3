<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * What happened to a client.
 *
 * A value that this version does not know is a string.
 */
enum ClientEventKind: string
{
    /** The client logged in, on connecting or at a call to log in. */
    case Connected = 'connected';

    /** A connection was lost, and is being opened again. */
    case ConnectionLost = 'connection_lost';

    /** A connection that was lost is back. */
    case LoggedInAgain = 'logged_in_again';

    /** The login was refused or the retries are used up. Nothing is tried until the next call to log in. */
    case GaveUp = 'gave_up';

    /** Another node leads the cluster. */
    case LeaderChanged = 'leader_changed';

    /** A consumer or processor gained partitions. */
    case PartitionsAssigned = 'partitions_assigned';

    /** A consumer or processor lost partitions. It may still finish what it has fetched of them. */
    case PartitionsRevoked = 'partitions_revoked';

    /** A spool cannot send or cannot write, and keeps trying. */
    case SpoolBlocked = 'spool_blocked';

    /** A spool set messages aside that the server can never accept. */
    case SpoolRejected = 'spool_rejected';

    /** Older events were dropped, because nobody asked for them in time. */
    case EventsDropped = 'events_dropped';
}

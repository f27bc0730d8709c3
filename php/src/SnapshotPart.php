<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/** A part of a diagnostic snapshot. */
enum SnapshotPart: string
{
    /** A listing of the server's files. */
    case FilesystemOverview = 'filesystem_overview';

    /** The machine's processes. */
    case ProcessList = 'process_list';

    /** What the processes use. */
    case ResourceUsage = 'resource_usage';

    /** A small file for trying the command. */
    case Test = 'test';

    /** The server's logs. */
    case ServerLogs = 'server_logs';

    /** The server's configuration. */
    case ServerConfig = 'server_config';
}

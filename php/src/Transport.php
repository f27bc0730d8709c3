<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

/**
 * How a client reaches a server.
 *
 * A value that this version does not know is a string.
 */
enum Transport: string
{
    /** TCP, with or without TLS. */
    case Tcp = 'tcp';

    /** QUIC. */
    case Quic = 'quic';

    /** HTTP. */
    case Http = 'http';

    /** WebSocket, with or without TLS. */
    case Websocket = 'websocket';
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Exception;

use Lurcher\ErrorKind;

/** The server, or this client, lacks the feature. */
final class UnsupportedException extends LurcherException
{
    /** @internal */
    protected function ownKind(): ErrorKind
    {
        return ErrorKind::Unsupported;
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Exception;

use Lurcher\ErrorKind;

/** The login was refused, or there is none. */
final class UnauthenticatedException extends LurcherException
{
    /** @internal */
    protected function ownKind(): ErrorKind
    {
        return ErrorKind::Unauthenticated;
    }
}

<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Exception;

use Lurcher\ErrorKind;

/** An argument is not valid, and the call did nothing. */
final class LurcherInvalidArgumentException extends LurcherException
{
    /** @internal */
    protected function ownKind(): ErrorKind
    {
        return ErrorKind::InvalidArgument;
    }
}

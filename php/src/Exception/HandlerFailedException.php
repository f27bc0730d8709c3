<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Exception;

use Lurcher\ErrorKind;

/** A processor stopped because its handler failed, rejected an item or used up an item's attempts. */
final class HandlerFailedException extends LurcherException
{
    /** @internal */
    protected function ownKind(): ErrorKind
    {
        return ErrorKind::HandlerFailed;
    }
}

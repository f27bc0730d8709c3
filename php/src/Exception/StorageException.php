<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Exception;

use Lurcher\ErrorKind;

/** A disk failed, is full, or holds damaged data. */
final class StorageException extends LurcherException
{
    /** @internal */
    protected function ownKind(): ErrorKind
    {
        return ErrorKind::Storage;
    }
}

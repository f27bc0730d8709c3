<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Exception;

use Lurcher\ErrorKind;
use Lurcher\Undelivered;
use RuntimeException;
use Throwable;

/**
 * A failed call.
 *
 * `getMessage` names the operation, the resource and the cause, and never holds a secret. `getCode` is `serverCode`, or
 * 0.
 */
abstract class LurcherException extends RuntimeException
{
    /** What went wrong. */
    public readonly ErrorKind $kind;

    /**
     * @param int|null $serverCode The server's error code, if it gave one.
     * @param bool $retryable Whether trying again is safe and may succeed.
     * @param list<Undelivered> $undelivered
     *     The messages that were not acknowledged, in order for each partition. Empty unless delivery failed.
     */
    public function __construct(
        string $message,
        ?Throwable $previous = null,
        public readonly ?int $serverCode = null,
        public readonly bool $retryable = false,
        public readonly array $undelivered = [],
    ) {
        parent::__construct($message, $serverCode ?? 0, $previous);
        $this->kind = $this->ownKind();
    }

    /** @internal */
    abstract protected function ownKind(): ErrorKind;
}

<?php

// What FFI makes of the C declarations, for the type checker. This file is never loaded.

declare(strict_types=1);

namespace Lurcher\Internal;

use ArrayAccess;
use FFI\CData;
use FFI\CType;

/**
 * @template T
 * @extends ArrayAccess<0, T>
 */
interface CArray extends ArrayAccess
{
    /** @return T */
    public function offsetGet(mixed $offset): mixed;
}

final class Buffer
{
    public ?CData $data = null;

    /** @var non-negative-int */
    public int $length = 0;
}

/**
 * @method object new(CType $type)
 * @method CType type(string $type)
 * @method string lurcher_model_hash()
 * @method int lurcher_php_recall(string $key)
 * @method void lurcher_php_remember(string $key, int $handle)
 * @method int lurcher_php_call(int $handle, int $op, string $in, int $size, int $timeout, object $call, object $out)
 * @method int lurcher_php_wait(int $call, int $slice, object $out)
 * @method int lurcher_php_enqueue(int $producer, string $payload, int $size, ?string $key, int $keySize, object $out)
 * @method int lurcher_php_peek(int $consumer, object $ticket, object $out)
 * @method bool lurcher_cancel(int $call)
 * @method int lurcher_queue_open()
 * @method int lurcher_queue_submit(int $q, int $id, int $on, int $op, string $in, int $size, int $timeout, object $out)
 * @method bool lurcher_queue_cancel(int $queue, int $id)
 * @method int lurcher_queue_drain(int $queue, int $patience, object $out)
 * @method void lurcher_queue_close(int $queue)
 * @method int lurcher_enqueue(int $producer, string $message, int $length, object $out)
 * @method bool lurcher_take(int $consumer, int $ticket, int $count)
 * @method int lurcher_logs(object $out)
 * @method void lurcher_release(int $handle)
 * @method void lurcher_free(object $buffer)
 */
interface Functions
{
    /** @param list<mixed> $arguments */
    public function __call(string $name, array $arguments): mixed;
}

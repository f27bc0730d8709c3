<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateInterval;
use Lurcher\Exception\LurcherException;
use Lurcher\Internal\Abi;
use Lurcher\Internal\Closeable;
use Lurcher\Internal\Decode;
use Lurcher\Internal\Encode;
use Lurcher\Internal\Messages;
use Lurcher\Internal\Write;

/**
 * Sends messages to one topic, in order for each partition. It is safe to share, and concurrent sends share a batch.
 *
 * Pass options by name: a later version may add some before `timeout`.
 */
final class Producer
{
    use Closeable;

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * @param string $payload 1 to 64,000,000 bytes.
     * @param string|null $key
     *     1 to 255 bytes. Messages with equal keys go to the same partition, and so keep their order.
     * @param array<array-key, Header|HeaderValue|bool|float|int|string> $headers
     *     Names and values of 1 to 255 bytes each, and 100,000 bytes in all. No name may start with "lurcher-".
     * @param MessageId|int|string|null $id The message's id. A random UUID stands in for none, or for 0.
     * @param int|null $partition The partition to send to, whatever the key.
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @throws LurcherException
     */
    public function send(
        string $payload,
        ?string $key = null,
        array $headers = [],
        MessageId|int|string|null $id = null,
        ?int $partition = null,
        DateInterval|float|int|null $timeout = null,
    ): Receipt {
        $reader = $this->handle->call(
            Abi::PRODUCER_SEND,
            Encode::messageFields($payload, $key, $headers, $id, $partition),
            $timeout,
        );
        return Decode::receipt($reader);
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * @param string $payload 1 to 64,000,000 bytes.
     * @param string|null $key
     *     1 to 255 bytes. Messages with equal keys go to the same partition, and so keep their order.
     * @param array<array-key, Header|HeaderValue|bool|float|int|string> $headers
     *     Names and values of 1 to 255 bytes each, and 100,000 bytes in all. No name may start with "lurcher-".
     * @param MessageId|int|string|null $id The message's id. A random UUID stands in for none, or for 0.
     * @param int|null $partition The partition to send to, whatever the key.
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @throws LurcherException
     */
    public function enqueue(
        string $payload,
        ?string $key = null,
        array $headers = [],
        MessageId|int|string|null $id = null,
        ?int $partition = null,
        DateInterval|float|int|null $timeout = null,
    ): void {
        if ($headers === [] && $id === null && $partition === null && $timeout === null) {
            if ($this->handle->tryEnqueue($payload, $key)) {
                return;
            }
        }
        $this->handle->enqueue(Encode::messageFields($payload, $key, $headers, $id, $partition), $timeout);
    }

    /**
     * Sends many messages and waits for all their acknowledgements, or with a spool, until they are stored there.
     *
     * One invalid message refuses them all. After that they are not atomic: if some are not acknowledged, the error
     * lists those.
     *
     * @param iterable<Message|string> $messages
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @throws LurcherException
     */
    public function sendBatch(iterable $messages, DateInterval|float|int|null $timeout = null): BatchReceipt
    {
        $reader = $this->handle->call(Abi::PRODUCER_SEND_BATCH, Messages::write($messages), $timeout);
        return Decode::batchReceipt($reader);
    }

    /**
     * Waits until every message accepted so far is acknowledged, or reports those that could not be delivered.
     *
     * By default it waits as long as they are retried. If it times out, their outcome is unknown and they stay
     * buffered. With a spool this still waits for the server, and fails once if messages have been rejected.
     *
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @throws LurcherException
     */
    public function flush(DateInterval|float|int|null $timeout = null): void
    {
        $this->handle->call(Abi::PRODUCER_FLUSH, '', $timeout);
    }

    /**
     * Waits for the buffered messages like a flush, and closes the producer. Closing again does nothing.
     *
     * Everything is freed even if this fails. Messages that could not be delivered in time are listed in the error.
     *
     * With a spool, it stores the buffered messages there, and goes on sending only while the server takes them, for 5
     * seconds by default. What stays in the spool is no error: it is logged, and the next producer sends it.
     *
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @throws LurcherException
     */
    public function close(DateInterval|float|int|null $timeout = null): void
    {
        $this->handle->close($timeout);
    }

    /**
     * Says what the spool holds, and what keeps it from sending. It does not ask the server.
     *
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @throws LurcherException
     */
    public function spoolStatus(DateInterval|float|int|null $timeout = null): SpoolStatus
    {
        $reader = $this->handle->call(Abi::PRODUCER_SPOOL_STATUS, '', $timeout);
        return Decode::spoolStatus($reader);
    }

    /**
     * Gives about 1 MiB of the rejected messages whose number is `start` or more, oldest first. They stay in the spool.
     *
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @return list<RejectedMessage>
     * @throws LurcherException
     */
    public function readRejected(int $start, DateInterval|float|int|null $timeout = null): array
    {
        $reader = $this->handle->call(Abi::PRODUCER_READ_REJECTED, Write::unsigned($start, 64, 'start'), $timeout);
        return $reader->list(Decode::rejectedMessage(...));
    }

    /**
     * Removes the rejected messages whose number is `through` or less, for good.
     *
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @throws LurcherException
     */
    public function clearRejected(int $through, DateInterval|float|int|null $timeout = null): void
    {
        $this->handle->call(Abi::PRODUCER_CLEAR_REJECTED, Write::unsigned($through, 64, 'through'), $timeout);
    }

    /**
     * Ends the sending and frees the spool's directory as closing does, and says what is left in it.
     *
     * The producer accepts nothing afterwards. Close it as usual, which then has nothing left to do.
     *
     * @param DateInterval|float|int|null $timeout The time limit in seconds, in place of the default.
     * @throws LurcherException
     */
    public function closeSpool(DateInterval|float|int|null $timeout = null): SpoolStatus
    {
        $reader = $this->handle->call(Abi::PRODUCER_CLOSE_SPOOL, '', $timeout);
        return Decode::spoolStatus($reader);
    }
}

<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use DateInterval;
use Generator;
use Lurcher\ReceivedMessage;

/**
 * A consumer's ways of reading. The trait's name is internal; its public methods are not.
 */
trait Reading
{
    use Closeable;

    /** @var list<ReceivedMessage> Fetched, and consumed only as the application asks. */
    private array $run = [];

    private int $position = 0;
    private int $ticket = 0;

    /**
     * Yields messages, waiting for each without a time limit.
     *
     * @return Generator<int, ReceivedMessage, mixed, void>
     */
    public function getIterator(): Generator
    {
        return $this->messages();
    }

    /**
     * Yields messages. With `stopAtEnd` the loop ends by itself.
     *
     * @param DateInterval|float|int|null $timeout The longest wait for each. The default is for ever.
     * @return Generator<int, ReceivedMessage, mixed, void>
     */
    public function messages(DateInterval|float|int|null $timeout = null): Generator
    {
        while (($message = $this->next($timeout)) !== null) {
            yield $message;
        }
    }

    /**
     * Yields lists of messages, each from one partition and never empty.
     *
     * @param DateInterval|float|int|null $timeout The longest wait for each. The default is for ever.
     * @return Generator<int, list<ReceivedMessage>, mixed, void>
     */
    public function batches(DateInterval|float|int|null $timeout = null): Generator
    {
        while (($batch = $this->nextBatch($timeout)) !== null) {
            yield $batch;
        }
    }

    /**
     * Waits for the next message. Null is the end that `stopAtEnd` asked for.
     *
     * @param DateInterval|float|int|null $timeout The longest wait. The default is for ever.
     */
    public function next(DateInterval|float|int|null $timeout = null): ?ReceivedMessage
    {
        do {
            // There is no position meanwhile, so that a signal handler's exception cannot leave it out of step.
            $position = $this->position;
            $this->position = -1;
            $message = $this->run[$position] ?? null;
            if ($message !== null && $this->handle->native->lurcher_take($this->handle->number, $this->ticket, 1)) {
                $this->position = $position + 1;
                return $message;
            }
            $this->run = [];
            $this->run = $this->peek($timeout);
            $this->position = 0;
        } while ($this->run !== []);
        return null;
    }

    /**
     * Waits for the next messages: at least one, all from one partition. Null is the end.
     *
     * @param DateInterval|float|int|null $timeout The longest wait. The default is for ever.
     * @return list<ReceivedMessage>|null
     */
    public function nextBatch(DateInterval|float|int|null $timeout = null): ?array
    {
        $this->run = [];
        while (($batch = $this->peek($timeout)) !== []) {
            if ($this->handle->native->lurcher_take($this->handle->number, $this->ticket, \count($batch))) {
                return $batch;
            }
        }
        return null;
    }

    /** @return list<ReceivedMessage> Empty at the end. */
    private function peek(DateInterval|float|int|null $timeout): array
    {
        [$native, $ticket, $out] = [$this->handle->native, Library::number(), Library::buffer()];
        while ($this->handle->call(Abi::READY, '', $timeout)->bool()) {
            try {
                $status = $native->lurcher_php_peek($this->handle->number, $ticket, $out);
                if ($status === Library::ERROR) {
                    throw Decode::error(Library::read($out));
                }
                if ($status === Library::OK) {
                    $this->ticket = $ticket[0];
                    return ReceivedMessage::ofGroups(Library::pieces($out));
                }
            } finally {
                $native->lurcher_free($out);
            }
        }
        return [];
    }
}

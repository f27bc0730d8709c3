<?php

declare(strict_types=1);

namespace Lurcher;

use DateInterval;
use DateTimeImmutable;
use DateTimeInterface;
use Lurcher\Internal\Attempt;
use Lurcher\Internal\Decode;
use Lurcher\Internal\Encode;
use Lurcher\Internal\Reader;
use Lurcher\Internal\Write;

/**
 * One attempt at a message, or at a timer that is due, with its key's state.
 *
 * Changes and outputs take effect together, when the handler returns and has chosen no other ending. Whatever is done
 * to an item after its handler has returned is ignored.
 */
final class WorkItem
{
    /** The partition that the message or the key is in. */
    public readonly int $partition;

    /** Which attempt this is, from 1. The count starts again when the partition changes hands. */
    public readonly int $attempt;

    /** The message's own key, or the value of `keyHeader`. */
    public readonly ?string $key;

    /** The message, unless this is a timer. */
    public readonly ?ReceivedMessage $message;

    /** The timer that is due, unless this is a message. Finishing the item removes it, unless it is set again. */
    public readonly ?KeyTimer $timer;

    /** The message's payload, which is never empty. A timer has an empty one. */
    public readonly string $payload;

    private ?string $state;

    /** @var array<array-key, KeyTimer> By name. */
    private array $timers = [];

    /** @internal */
    public function __construct(private readonly Attempt $work, Reader $reader)
    {
        $this->partition = $reader->unsigned();
        $this->attempt = $reader->unsigned();
        $this->key = $reader->bool() ? $reader->bytes() : null;
        $this->message = $reader->bool() ? Decode::receivedMessage($reader) : null;
        $this->timer = $reader->bool() ? Decode::keyTimer($reader) : null;
        $this->payload = $this->message->payload ?? '';
        $this->state = $reader->bool() ? $reader->bytes() : null;
        foreach ($reader->list(Decode::keyTimer(...)) as $timer) {
            $this->timers[$timer->name] = $timer;
        }
    }

    /** The key's state, with this item's own changes. */
    public function state(): ?string
    {
        return $this->state;
    }

    /**
     * The key's timers in the order of their names, with this item's own changes.
     *
     * @return list<KeyTimer>
     */
    public function timers(): array
    {
        ksort($this->timers, SORT_STRING);
        return array_values($this->timers);
    }

    /** Replaces the key's state. */
    public function put(string $state): void
    {
        $this->work->add(Attempt::PUT . Write::bytes($state));
        $this->state = $state;
    }

    /** Deletes the key's state and its timers. */
    public function delete(): void
    {
        $this->work->add(Attempt::DELETE);
        $this->state = null;
        $this->timers = [];
    }

    /** Sets a timer of the key, in place of any with this name, which must be 1 to 255 bytes long. */
    public function setTimer(string $name, DateTimeInterface $time): void
    {
        $this->work->add(Attempt::SET_TIMER . Write::string($name, 'name') . Write::time($time, 'time'));
        $this->timers[$name] = new KeyTimer($name, DateTimeImmutable::createFromInterface($time));
    }

    /** Removes a timer of the key, if it is set. */
    public function cancelTimer(string $name): void
    {
        $this->work->add(Attempt::CANCEL_TIMER . Write::string($name, 'name'));
        unset($this->timers[$name]);
    }

    /**
     * Sends a message once the handler has succeeded. The item is finished when that is acknowledged.
     *
     * It may be sent more than once. Unless it has an id, it gets one that is the same each time.
     *
     * @param array<array-key, Header|HeaderValue|bool|float|int|string> $headers
     */
    public function emit(
        int|string $stream,
        int|string $topic,
        string $payload,
        ?string $key = null,
        array $headers = [],
        MessageId|int|string|null $id = null,
        ?int $partition = null,
    ): void {
        $target = Encode::identifier($stream, 'stream') . Encode::identifier($topic, 'topic');
        $this->work->add(Attempt::EMIT . $target . Encode::messageFields($payload, $key, $headers, $id, $partition));
    }

    /** Ends the attempt in a retry, after `$delay` or else the usual pause. Of several endings, the first counts. */
    public function retry(DateInterval|float|int|null $delay = null): void
    {
        $this->work->add(Attempt::RETRY . ($delay === null ? "\0" : "\1" . Write::duration($delay, 'delay')));
    }

    /** Ends the item with no further attempt, in the way that `onExhausted` says. */
    public function reject(string $reason): void
    {
        $this->work->explain(Attempt::REJECT, $reason);
    }

    /** Stops the processor with an error, and leaves the item unfinished. */
    public function fail(string $reason): void
    {
        $this->work->explain(Attempt::FAIL, $reason);
    }

    /** Begins to stop the processor. This item still finishes as usual. */
    public function stop(): void
    {
        $this->work->stop();
    }

    /** Whether the item's result would be discarded, because its partition has gone or the processor has ended. */
    public function isCancelled(): bool
    {
        return $this->work->isCancelled();
    }
}

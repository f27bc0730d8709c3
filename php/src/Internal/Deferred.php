<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use DateTimeImmutable;
use Error;
use Lurcher\Header;
use Lurcher\HeaderValue;
use Lurcher\MessageId;
use ReflectionClass;

/**
 * Lets a consumer's message decode its id, times and headers only when they are first read, since those cost many
 * times more than the rest. The trait's name is internal.
 */
trait Deferred
{
    // The class declares these too, and PHP checks that the two agree.
    public readonly int $partition;
    public readonly int $offset;
    public readonly MessageId $id;
    public readonly DateTimeImmutable $timestamp;
    public readonly DateTimeImmutable $originTimestamp;
    public readonly ?string $key;
    public readonly string $payload;
    public readonly ?string $unparsedHeaders;

    /** @var array<array-key, HeaderValue|bool|float|int|string> */
    public readonly array $headers;

    /** @var list<Header> */
    public readonly array $typedHeaders;

    /** @var array{int, string, array<int, string>} The first offset, the stamps and the headers of its group. */
    private readonly array $group;

    /**
     * Makes the messages of the groups that native/src/groups.rs describes.
     *
     * @param iterable<string> $groups
     * @return list<self>
     * @internal
     */
    public static function ofGroups(iterable $groups): array
    {
        $blank = (new ReflectionClass(self::class))->newInstanceWithoutConstructor();
        // Only a property that was unset, and not merely left out, leads to `__get`.
        unset($blank->id, $blank->timestamp, $blank->originTimestamp);
        unset($blank->headers, $blank->typedHeaders, $blank->unparsedHeaders);
        $messages = [];
        foreach ($groups as $group) {
            /** @var array{int, int, string, array<int, string>, array<int, string>, array<int, string>} $columns */
            $columns = unserialize($group, ['allowed_classes' => false]);
            [$partition, $first, $stamps, $payloads, $keys, $headers] = $columns;
            // A clone gets what the group has in common faster than assignments would give it.
            $common = clone $blank;
            $common->partition = $partition;
            $common->group = [$first, $stamps, $headers];
            if ($headers === []) {
                $common->headers = $common->typedHeaders = [];
                $common->unparsedHeaders = null;
            }
            $keyed = $keys !== [];
            if (!$keyed) {
                $common->key = null;
            }
            foreach ($payloads as $place => $payload) {
                $messages[] = $message = clone $common;
                $message->offset = $first + $place;
                $message->payload = $payload;
                if ($keyed) {
                    $message->key = $keys[$place] ?? null;
                }
            }
        }
        return $messages;
    }

    /** @internal */
    public function __get(string $name): mixed
    {
        return match ($name) {
            'id' => $this->id = new MessageId($this->stamp(0, 16)),
            'timestamp' => $this->timestamp = self::time($this->stamp(16, 8)),
            'originTimestamp' => $this->originTimestamp = self::time($this->stamp(24, 8)),
            'headers' => $this->decodeHeaders()->headers,
            'typedHeaders' => $this->decodeHeaders()->typedHeaders,
            'unparsedHeaders' => $this->decodeHeaders()->unparsedHeaders,
            default => throw new Error('Undefined property: ' . self::class . "::\$$name"),
        };
    }

    /** @internal */
    public function __isset(string $name): bool
    {
        return match ($name) {
            'id', 'timestamp', 'originTimestamp', 'headers', 'typedHeaders' => true,
            'unparsedHeaders' => $this->unparsedHeaders !== null,
            default => false,
        };
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'partition' => $this->partition,
            'offset' => $this->offset,
            'id' => $this->id,
            'timestamp' => $this->timestamp,
            'originTimestamp' => $this->originTimestamp,
            'key' => $this->key,
            'payload' => $this->payload,
            'headers' => $this->headers,
            'typedHeaders' => $this->typedHeaders,
            'unparsedHeaders' => $this->unparsedHeaders,
        ];
    }

    /** @return array<string, mixed> */
    public function __serialize(): array
    {
        return $this->jsonSerialize();
    }

    /** @return array<string, mixed> */
    public function __debugInfo(): array
    {
        return $this->jsonSerialize();
    }

    private function stamp(int $start, int $length): string
    {
        return substr($this->group[1], ($this->offset - $this->group[0]) * 32 + $start, $length);
    }

    private function decodeHeaders(): self
    {
        $reader = new Reader($this->group[2][$this->offset - $this->group[0]] ?? "\0\0");
        $typed = $reader->list(Decode::header(...));
        $this->typedHeaders = $typed;
        $this->headers = Headers::plain($typed);
        $this->unparsedHeaders = $reader->bool() ? $reader->bytes() : null;
        return $this;
    }

    private static function time(string $stamp): DateTimeImmutable
    {
        /** @var array{1: int} $micros */
        $micros = unpack('P', $stamp);
        return Reader::timeOf(intdiv($micros[1], 1_000_000), $micros[1] % 1_000_000);
    }
}

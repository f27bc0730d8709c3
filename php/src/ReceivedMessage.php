<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;
use JsonSerializable;
use Lurcher\Internal\Deferred;
use Lurcher\Internal\Headers;

/**
 * A message that was read. It stays valid after its consumer or client is closed.
 *
 * Its id, times and headers may be decoded only when they are first read. So do not compare whole messages, and list
 * the fields with `jsonSerialize` rather than by a cast to an array.
 */
final readonly class ReceivedMessage implements JsonSerializable
{
    use Deferred;

    /**
     * The sender's headers.
     *
     * These are plain values, but a kind that PHP has no type for stays a `HeaderValue`. Names that are not strings are
     * only in `typedHeaders`.
     *
     * @var array<array-key, HeaderValue|bool|float|int|string>
     */
    public array $headers;

    /**
     * @param int $partition The partition that holds it.
     * @param int $offset Its place in the partition. Offsets rise, but may have gaps.
     * @param MessageId $id The id that its sender gave it.
     * @param DateTimeImmutable $timestamp When the server stored it.
     * @param DateTimeImmutable $originTimestamp When its sender made it, by the sender's clock.
     * @param string|null $key The key, if a Lurcher producer sent it with one.
     * @param string $payload The content.
     * @param list<Header> $typedHeaders Every header in order, with the kinds of its name and value.
     * @param string|null $unparsedHeaders
     *     The headers as stored, if they cannot be read as headers, as when the sender encrypted them.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $partition,
        public int $offset,
        public MessageId $id,
        public DateTimeImmutable $timestamp,
        public DateTimeImmutable $originTimestamp,
        public ?string $key,
        public string $payload,
        public array $typedHeaders,
        public ?string $unparsedHeaders,
    ) {
        $this->headers = Headers::plain($typedHeaders);
    }
}

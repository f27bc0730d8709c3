<?php

declare(strict_types=1);

namespace Lurcher;

use JsonSerializable;
use Lurcher\Exception\LurcherInvalidArgumentException;
use Lurcher\Internal\Digits;
use Stringable;

/** A message's 128-bit id. It prints as the UUID whose number it is. Compare ids with `equals`. */
final readonly class MessageId implements JsonSerializable, Stringable
{
    /** @param string $bytes 16 bytes, highest first, as in a binary UUID. */
    public function __construct(public string $bytes)
    {
        if (\strlen($bytes) !== 16) {
            throw new LurcherInvalidArgumentException('an id is 16 bytes long, not ' . \strlen($bytes));
        }
    }

    /** From a UUID such as "123e4567-e89b-12d3-a456-426614174000". */
    public static function fromUuid(Stringable|string $uuid): self
    {
        if (preg_match('/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/Di', (string) $uuid) !== 1) {
            throw new LurcherInvalidArgumentException("the id \"$uuid\" is not a UUID");
        }
        return new self(pack('H*', str_replace('-', '', (string) $uuid)));
    }

    /** From a number, 0 to 2^128 - 1. A string is decimal. */
    public static function fromNumber(BigInteger|int|string $number): self
    {
        $decimal = (string) BigInteger::of($number);
        $digits = Digits::fromDecimal(ltrim($decimal, '-'), 8);
        if ($decimal[0] === '-' || \count($digits) > 16) {
            throw new LurcherInvalidArgumentException("the id is $decimal, and must be 0 to 2^128 - 1");
        }
        return new self(strrev(str_pad(pack('C*', ...$digits), 16, "\0")));
    }

    public function toNumber(): BigInteger
    {
        return BigInteger::of(Digits::toDecimal(array_map(ord(...), str_split(strrev($this->bytes))), 8));
    }

    public function equals(self $other): bool
    {
        return $this->bytes === $other->bytes;
    }

    public function __toString(): string
    {
        return vsprintf('%s%s-%s-%s-%s-%s%s%s', str_split(bin2hex($this->bytes), 4));
    }

    public function jsonSerialize(): string
    {
        return (string) $this;
    }

    /** @return array{uuid: string} */
    public function __debugInfo(): array
    {
        return ['uuid' => (string) $this];
    }
}

<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use DateTimeImmutable;
use Lurcher\BigInteger;
use Lurcher\Exception\UnsupportedException;
use Lurcher\MessageId;

/**
 * Decodes built-in types from the postcard that the native library wrote.
 *
 * @internal
 */
final class Reader
{
    private int $at = 0;

    /** @var array<int, array<int, DateTimeImmutable>> A batch repeats its times, and they are slow to make. */
    private array $times = [];

    public function __construct(private readonly string $data)
    {
    }

    public function bool(): bool
    {
        return $this->data[$this->at++] !== "\0";
    }

    public function u8(): int
    {
        return \ord($this->data[$this->at++]);
    }

    public function i8(): int
    {
        return ($this->u8() ^ 0x80) - 0x80;
    }

    /** With `$wrap`, the result is 64 unsigned bits. */
    public function unsigned(bool $wrap = false): int
    {
        $number = $shift = 0;
        do {
            $byte = \ord($this->data[$this->at++]);
            $number |= ($byte & 0x7f) << $shift;
            $shift += 7;
        } while ($byte > 0x7f);
        if ($number < 0 && !$wrap) {
            throw new UnsupportedException(sprintf('the reply holds the number %u, too large for an int', $number));
        }
        return $number;
    }

    public function signed(): int
    {
        $zigzag = $this->unsigned(true);
        return $zigzag >> 1 & PHP_INT_MAX ^ -($zigzag & 1);
    }

    public function big(bool $signed): BigInteger
    {
        $digits = [];
        do {
            $byte = $this->u8();
            $digits[] = $byte & 0x7f;
        } while ($byte > 0x7f);
        $negative = $signed && $digits[0] % 2 === 1;
        if ($signed) {
            // Halves it, rounding up: 64 * (n + 1) without its lowest digit.
            $digits = \array_slice(Digits::multiplyAdd($digits, 128, 64, 64), 1);
        }
        return BigInteger::of(($negative ? '-' : '') . Digits::toDecimal($digits, 7));
    }

    public function float(int $size): float
    {
        /** @var array{1: float} $fields */
        $fields = unpack($size === 4 ? 'g' : 'e', $this->data, $this->at);
        $this->at += $size;
        return $fields[1];
    }

    public function bytes(): string
    {
        $length = $this->unsigned();
        $this->at += $length;
        return substr($this->data, $this->at - $length, $length);
    }

    public function duration(): float
    {
        return $this->unsigned() + $this->unsigned() / 1e9;
    }

    public function time(): DateTimeImmutable
    {
        $seconds = $this->unsigned();
        $micros = intdiv($this->unsigned(), 1000);
        return $this->times[$seconds][$micros] ??= self::timeOf($seconds, $micros);
    }

    public static function timeOf(int $seconds, int $micros): DateTimeImmutable
    {
        return DateTimeImmutable::createFromFormat('U.u', sprintf('%d.%06d', $seconds, $micros))
            ?: throw new UnsupportedException("the reply holds the time $seconds, too late for a DateTimeImmutable");
    }

    public function messageId(): MessageId
    {
        $this->at += 16;
        return new MessageId(strrev(substr($this->data, $this->at - 16, 16)));
    }

    /**
     * @template T
     * @param callable(self): T $read
     * @return list<T>
     */
    public function list(callable $read): array
    {
        $items = [];
        for ($left = $this->unsigned(); $left > 0; $left--) {
            $items[] = $read($this);
        }
        return $items;
    }

    /**
     * @template K of array-key
     * @template V
     * @param callable(self): K $readKey
     * @param callable(self): V $readValue
     * @return array<K, V>
     */
    public function map(callable $readKey, callable $readValue): array
    {
        $entries = [];
        for ($left = $this->unsigned(); $left > 0; $left--) {
            $key = $readKey($this);
            $entries[$key] = $readValue($this);
        }
        return $entries;
    }
}

<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use DateInterval;
use DateTimeInterface;
use Lurcher\BigInteger;
use Lurcher\Exception\LurcherInvalidArgumentException;
use Lurcher\MessageId;
use SensitiveParameter;

/**
 * Encodes built-in types as postcard. `$name` says which value it was, should it be out of range.
 *
 * @internal
 */
final class Write
{
    /** Takes the number as 64 unsigned bits. */
    public static function varint(int $number): string
    {
        $bytes = '';
        while ($number > 0x7f || $number < 0) {
            $bytes .= \chr($number & 0x7f | 0x80);
            $number = $number >> 7 & PHP_INT_MAX >> 6;
        }
        return $bytes . \chr($number);
    }

    public static function unsigned(int $number, int $bits, string $name): string
    {
        self::check($number, 0, $bits === 64 ? PHP_INT_MAX : (1 << $bits) - 1, $name);
        return $bits === 8 ? \chr($number) : self::varint($number);
    }

    public static function signed(int $number, int $bits, string $name): string
    {
        self::check($number, -1 << $bits - 1, ~(-1 << $bits - 1), $name);
        return $bits === 8 ? \chr($number & 0xff) : self::varint($number << 1 ^ $number >> 63);
    }

    public static function big(BigInteger|int|string $number, int $bits, bool $signed, string $name): string
    {
        $decimal = (string) BigInteger::of($number);
        $negative = $decimal[0] === '-';
        $digits = Digits::fromDecimal(ltrim($decimal, '-'), 7);
        if ($signed) {
            $digits = Digits::multiplyAdd($digits, 128, 2, $negative ? -1 : 0);
        }
        $highest = array_pop($digits) ?? 0;
        if (($negative && !$signed) || 7 * \count($digits) + \strlen(decbin($highest)) > $bits) {
            $kind = $signed ? 'a signed' : 'an unsigned';
            throw new LurcherInvalidArgumentException("$name is $decimal, which is not $kind $bits-bit number");
        }
        return pack('C*', ...array_map(static fn (int $digit): int => $digit | 0x80, $digits)) . \chr($highest);
    }

    public static function f32(float $number, string $name): string
    {
        if (is_finite($number) && abs($number) >= 2 ** 128 - 2 ** 103) {
            throw new LurcherInvalidArgumentException("$name is $number, which is too large for a 32-bit float");
        }
        return pack('g', $number);
    }

    public static function bytes(#[SensitiveParameter] string $bytes): string
    {
        $length = \strlen($bytes);
        return ($length < 0x80 ? \chr($length) : self::varint($length)) . $bytes;
    }

    public static function string(#[SensitiveParameter] string $text, string $name): string
    {
        if (preg_match('//u', $text) !== 1) {
            throw new LurcherInvalidArgumentException("$name is not valid UTF-8");
        }
        return self::bytes($text);
    }

    public static function duration(DateInterval|float|int $duration, string $name): string
    {
        $seconds = self::seconds($duration, $name);
        $micros = (int) round(($seconds - (int) $seconds) * 1e6);
        return self::varint((int) $seconds + intdiv($micros, 1_000_000)) . self::varint($micros % 1_000_000 * 1000);
    }

    /** A call's time limit in nanoseconds, or -1 for the default. */
    public static function timeout(DateInterval|float|int|null $timeout): int
    {
        return $timeout === null ? -1 : (int) (min(self::seconds($timeout, 'timeout'), 9e9) * 1e9);
    }

    public static function time(DateTimeInterface $time, string $name): string
    {
        if ($time->getTimestamp() < 0) {
            throw new LurcherInvalidArgumentException("$name is {$time->format('c')}, and cannot be before 1970");
        }
        return self::varint($time->getTimestamp()) . self::varint((int) $time->format('u') * 1000);
    }

    public static function messageId(MessageId|int|string $id): string
    {
        if (!$id instanceof MessageId) {
            $id = \is_int($id) ? MessageId::fromNumber($id) : MessageId::fromUuid($id);
        }
        return strrev($id->bytes);
    }

    /**
     * Encodes a list or a map.
     *
     * @template K
     * @template V
     * @param iterable<K, V> $items
     * @param callable(V, K): string $write
     */
    public static function each(iterable $items, callable $write): string
    {
        $count = 0;
        $bytes = '';
        foreach ($items as $key => $item) {
            $bytes .= $write($item, $key);
            $count++;
        }
        return self::varint($count) . $bytes;
    }

    private static function seconds(DateInterval|float|int $duration, string $name): float|int
    {
        if ($duration instanceof DateInterval) {
            if ($duration->days === false && ($duration->y !== 0 || $duration->m !== 0)) {
                throw new LurcherInvalidArgumentException("$name has months or years, which have no fixed length");
            }
            $hours = ($duration->days === false ? $duration->d : $duration->days) * 24 + $duration->h;
            $length = ($hours * 60 + $duration->i) * 60 + $duration->s + $duration->f;
            $duration = $duration->invert === 1 ? -$length : $length;
        }
        if (!($duration >= 0 && $duration < PHP_INT_MAX)) {
            throw new LurcherInvalidArgumentException("$name is $duration seconds, and must be 0 or more, and finite");
        }
        return $duration;
    }

    private static function check(int $number, int $least, int $most, string $name): void
    {
        if ($number < $least || $number > $most) {
            throw new LurcherInvalidArgumentException("$name is $number, and must be $least to $most");
        }
    }
}

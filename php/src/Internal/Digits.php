<?php

declare(strict_types=1);

namespace Lurcher\Internal;

/**
 * Converts whole numbers of any size between decimal text and digits of a few bits each, lowest first.
 *
 * @internal
 */
final class Digits
{
    private const BILLION = 1_000_000_000;

    /** @return list<int> */
    public static function fromDecimal(string $decimal, int $bits): array
    {
        $digits = [0];
        foreach (str_split($decimal, 9) as $chunk) {
            $digits = self::multiplyAdd($digits, 1 << $bits, (int) (10 ** \strlen($chunk)), (int) $chunk);
        }
        return $digits;
    }

    /** @param list<int> $digits */
    public static function toDecimal(array $digits, int $bits): string
    {
        $chunks = [0];
        foreach (array_reverse($digits) as $digit) {
            $chunks = self::multiplyAdd($chunks, self::BILLION, 1 << $bits, $digit);
        }
        return vsprintf('%d' . str_repeat('%09d', \count($chunks) - 1), array_reverse($chunks));
    }

    /**
     * @param list<int> $digits
     * @return list<int> The digits of `$digits * $factor + $carry`, which must not be negative.
     */
    public static function multiplyAdd(array $digits, int $base, int $factor, int $carry): array
    {
        $result = [];
        for ($index = 0; $index < \count($digits) || $carry > 0; $index++) {
            $sum = ($digits[$index] ?? 0) * $factor + $carry;
            $result[] = $digit = ($sum + $base) % $base;
            $carry = intdiv($sum - $digit, $base);
        }
        return $result;
    }
}

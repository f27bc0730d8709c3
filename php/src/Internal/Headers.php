<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use Lurcher\Header;
use Lurcher\HeaderValue;
use Lurcher\HeaderValue\StringValue;
use TypeError;

/**
 * Converts between headers with kinds and arrays of plain values.
 *
 * @internal
 */
final class Headers
{
    /** @param array<array-key, mixed> $headers */
    public static function write(array $headers): string
    {
        return $headers === [] ? "\0" : Write::each($headers, self::writeOne(...));
    }

    /**
     * @param list<Header> $headers
     * @return array<array-key, HeaderValue|bool|float|int|string>
     */
    public static function plain(array $headers): array
    {
        $plain = [];
        foreach ($headers as $header) {
            $name = $header->name;
            if ($name instanceof StringValue) {
                $plain[$name->value] = Decode::plain($header->value);
            }
        }
        return $plain;
    }

    private static function writeOne(mixed $value, int|string $name): string
    {
        if ($value instanceof Header) {
            return Encode::header($value);
        }
        $typed = match (true) {
            \is_string($value) => preg_match('//u', $value) === 1
                ? HeaderValue::string($value)
                : HeaderValue::raw($value),
            \is_int($value) => HeaderValue::i64($value),
            \is_float($value) => HeaderValue::f64($value),
            \is_bool($value) => HeaderValue::bool($value),
            $value instanceof HeaderValue => $value,
            default => throw new TypeError(
                "header \"$name\" must be of type HeaderValue|bool|float|int|string, not " . get_debug_type($value),
            ),
        };
        // PHP turns a key such as "42" into an int.
        return Encode::headerValue(HeaderValue::string((string) $name), 'the name of a header')
            . Encode::headerValue($typed, "header \"$name\"");
    }
}

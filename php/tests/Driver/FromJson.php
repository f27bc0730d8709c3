<?php

declare(strict_types=1);

namespace Lurcher\Tests\Driver;

use DateTimeImmutable;
use Lurcher\Exception\LurcherInvalidArgumentException;
use Lurcher\HeaderValue\RawValue;
use Lurcher\MessageId;

/** Makes the SDK's public values from the runner's JSON. */
final class FromJson
{
    public function __construct(private readonly bool $plain)
    {
    }

    public static function camel(string $name): string
    {
        return lcfirst(str_replace('_', '', ucwords($name, '_')));
    }

    /** Named arguments for the fields that are given. */
    public function fields(array $types, array $json, bool $wide = false): array
    {
        $arguments = [];
        foreach ($json as $name => $value) {
            $type = $types[$name];
            if ($value !== null) {
                $arguments[self::camel($name)] = $wide && $type === 'u64' ? $value : $this->value($type, $value);
            }
        }
        return $arguments;
    }

    public function value(array|string $type, mixed $json): mixed
    {
        return match (is_array($type) ? $type[0] : $type) {
            'option' => $json === null ? null : $this->value($type[1], $json),
            'list' => array_map(fn ($item) => $this->value($type[1], $item), $json),
            'map' => array_combine(
                $this->value(['list', $type[1]], array_column($json, 0)),
                $this->value(['list', $type[2]], array_column($json, 1)),
            ),
            'bool', 'String', 'u128', 'i128' => $json,
            'u8', 'u16', 'u32', 'u64', 'i8', 'i16', 'i32', 'i64' => self::integer($json),
            'f32' => unpack('G', hex2bin($json))[1],
            'f64' => unpack('E', hex2bin($json))[1],
            'Bytes' => hex2bin($json),
            'Duration' => self::integer($json) / 1000,
            'SystemTime' => self::time(self::integer($json)),
            'MessageId' => new MessageId(hex2bin($json)),
            'Headers' => $this->plain ? $this->plainHeaders($json) : $this->value(['list', 'Header'], $json),
            default => isset(Schema::RECORDS[$type])
                ? new ("Lurcher\\$type")(...$this->fields(Schema::RECORDS[$type], $json))
                : $this->variant($type, $json),
        };
    }

    private function variant(string $type, array|string $json): mixed
    {
        [$shape, $variants] = Schema::ENUMS[$type];
        $class = "Lurcher\\$type";
        if (is_string($json)) {
            return $shape === 'Open' ? $class::tryFrom($json) ?? $json : $class::from($json);
        }
        $name = $json['variant'];
        unset($json['variant']);
        $fields = $this->fields($variants[$name][0], $json, wide: $type === 'HeaderValue');
        if ($shape === 'Union') {
            return $fields === [] ? $class::from($name) : reset($fields);
        }
        return [$class, self::camel($name)](...$fields);
    }

    private function plainHeaders(array $json): array
    {
        $headers = [];
        foreach ($this->value(['list', 'Header'], $json) as $header) {
            // A plain string would go as text, so bytes that happen to be UTF-8 have no plain form.
            $ambiguous = $header->value instanceof RawValue && preg_match('//u', $header->value->value) === 1;
            $headers[$header->name->value] = $ambiguous ? $header->value : $header->value->value;
        }
        return $headers;
    }

    private static function integer(int|string $json): int
    {
        return filter_var($json, FILTER_VALIDATE_INT, FILTER_NULL_ON_FAILURE)
            ?? throw new LurcherInvalidArgumentException("an int cannot hold $json");
    }

    private static function time(int $milliseconds): DateTimeImmutable
    {
        $fraction = ($milliseconds % 1000 + 1000) % 1000;
        $seconds = intdiv($milliseconds - $fraction, 1000);
        return DateTimeImmutable::createFromFormat('U.v', sprintf('%d.%03d', $seconds, $fraction));
    }
}

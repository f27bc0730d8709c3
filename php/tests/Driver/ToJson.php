<?php

declare(strict_types=1);

namespace Lurcher\Tests\Driver;

use BackedEnum;
use LogicException;
use Lurcher\Exception\LurcherException;

/** Writes the SDK's public values as the runner's JSON. */
final class ToJson
{
    public function __construct(private readonly bool $plain)
    {
    }

    public function value(array|string $type, mixed $value): mixed
    {
        return match (is_array($type) ? $type[0] : $type) {
            'option' => $value === null ? null : $this->value($type[1], $value),
            'list' => array_map(fn ($item) => $this->value($type[1], $item), $value),
            'map' => array_map(
                fn ($key, $item) => [$this->value($type[1], $key), $this->value($type[2], $item)],
                array_keys($value),
                $value,
            ),
            'bool', 'u8', 'u16', 'u32', 'i8', 'i16', 'i32' => $value,
            'String', 'u64', 'i64', 'u128', 'i128' => (string) $value,
            'f32' => bin2hex(pack('G', $value)),
            'f64' => bin2hex(pack('E', $value)),
            'Bytes' => bin2hex($value),
            'Duration' => (string) (int) round($value * 1000),
            'SystemTime' => (string) (int) $value->format('Uv'),
            'MessageId' => str_replace('-', '', (string) $value),
            'Headers' => $this->value(['list', 'Header'], $value),
            default => isset(Schema::RECORDS[$type])
                ? (object) $this->fields(Schema::RECORDS[$type], $value)
                : $this->variant($type, $value),
        };
    }

    private function fields(array $types, object $value): array
    {
        $json = [];
        foreach ($types as $name => $type) {
            $property = FromJson::camel($name);
            $typed = FromJson::camel("typed_$name");
            $json[$name] = match (true) {
                $value instanceof LurcherException && $name === 'kind' => Schema::KINDS[$value::class],
                $value instanceof LurcherException && $name === 'message' => $value->getMessage(),
                $value instanceof LurcherException && $name === 'code' => $value->serverCode,
                $type !== 'Headers' || !isset($value->$typed) => $this->value($type, $value->$property),
                $this->plain => array_map($this->plainHeader(...), array_keys($value->$property), $value->$property),
                default => $this->value($type, $value->$typed),
            };
        }
        return $json;
    }

    private function plainHeader(int|string $name, bool|float|int|string $value): array
    {
        [$variant, $type] = match (get_debug_type($value)) {
            'bool' => ['bool', 'bool'],
            'int' => ['i64', 'i64'],
            'float' => ['f64', 'f64'],
            'string' => preg_match('//u', $value) === 1 ? ['string', 'String'] : ['raw', 'Bytes'],
        };
        return [
            'name' => ['variant' => 'string', 'value' => (string) $name],
            'value' => ['variant' => $variant, 'value' => $this->value($type, $value)],
        ];
    }

    private function variant(string $type, mixed $value): array|string
    {
        [$shape, $variants] = Schema::ENUMS[$type];
        if ($shape === 'Plain' || $shape === 'Open') {
            return is_string($value) ? $value : $value->value;
        }
        if ($value instanceof BackedEnum) {
            return ['variant' => $value->value];
        }
        foreach ($variants as $name => [$fields, $class]) {
            if ($shape === 'Data' && $value instanceof ("Lurcher\\$type\\$class")) {
                return ['variant' => $name, ...$this->fields($fields, $value)];
            }
            if ($shape === 'Union' && $fields !== [] && self::holds(reset($fields), $value)) {
                return ['variant' => $name, key($fields) => $this->value(reset($fields), $value)];
            }
        }
        throw new LogicException("$type has no variant for " . get_debug_type($value));
    }

    private static function holds(array|string $type, mixed $value): bool
    {
        return match (true) {
            is_array($type) => is_array($value),
            $type === 'String' => is_string($value),
            $type === 'SystemTime' => is_object($value),
            default => is_int($value),
        };
    }
}

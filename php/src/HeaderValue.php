<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use Lurcher\HeaderValue\BoolValue;
use Lurcher\HeaderValue\F32Value;
use Lurcher\HeaderValue\F64Value;
use Lurcher\HeaderValue\I128Value;
use Lurcher\HeaderValue\I16Value;
use Lurcher\HeaderValue\I32Value;
use Lurcher\HeaderValue\I64Value;
use Lurcher\HeaderValue\I8Value;
use Lurcher\HeaderValue\OtherValue;
use Lurcher\HeaderValue\RawValue;
use Lurcher\HeaderValue\StringValue;
use Lurcher\HeaderValue\U128Value;
use Lurcher\HeaderValue\U16Value;
use Lurcher\HeaderValue\U32Value;
use Lurcher\HeaderValue\U64Value;
use Lurcher\HeaderValue\U8Value;

/**
 * A header's value, or its name, with the kind that it has on the wire.
 *
 * Each kind is a subclass, and has a method here that makes one.
 */
abstract readonly class HeaderValue
{
    /** 1 to 255 bytes. */
    public static function raw(string $value): RawValue
    {
        return new RawValue($value);
    }

    /** Text of 1 to 255 bytes in UTF-8. */
    public static function string(string $value): StringValue
    {
        return new StringValue($value);
    }

    /** True or false. */
    public static function bool(bool $value): BoolValue
    {
        return new BoolValue($value);
    }

    /** A signed 8-bit integer. */
    public static function i8(int $value): I8Value
    {
        return new I8Value($value);
    }

    /** A signed 16-bit integer. */
    public static function i16(int $value): I16Value
    {
        return new I16Value($value);
    }

    /** A signed 32-bit integer. */
    public static function i32(int $value): I32Value
    {
        return new I32Value($value);
    }

    /** A signed 64-bit integer. */
    public static function i64(int $value): I64Value
    {
        return new I64Value($value);
    }

    /** A signed 128-bit integer. */
    public static function i128(BigInteger|int|string $value): I128Value
    {
        return new I128Value(BigInteger::of($value));
    }

    /** An unsigned 8-bit integer. */
    public static function u8(int $value): U8Value
    {
        return new U8Value($value);
    }

    /** An unsigned 16-bit integer. */
    public static function u16(int $value): U16Value
    {
        return new U16Value($value);
    }

    /** An unsigned 32-bit integer. */
    public static function u32(int $value): U32Value
    {
        return new U32Value($value);
    }

    /** An unsigned 64-bit integer. */
    public static function u64(BigInteger|int|string $value): U64Value
    {
        return new U64Value(BigInteger::of($value));
    }

    /** An unsigned 128-bit integer. */
    public static function u128(BigInteger|int|string $value): U128Value
    {
        return new U128Value(BigInteger::of($value));
    }

    /** A 32-bit floating-point number. */
    public static function f32(float $value): F32Value
    {
        return new F32Value($value);
    }

    /** A 64-bit floating-point number. */
    public static function f64(float $value): F64Value
    {
        return new F64Value($value);
    }

    /**
     * A kind that this client does not know, or bytes that do not fit their kind, kept as they came.
     *
     * @param int $kind The number of the kind on the wire.
     * @param string $bytes The value.
     */
    public static function other(int $kind, string $bytes): OtherValue
    {
        return new OtherValue($kind, $bytes);
    }
}

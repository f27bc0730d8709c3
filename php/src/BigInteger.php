<?php

declare(strict_types=1);

namespace Lurcher;

use JsonSerializable;
use Lurcher\Exception\LurcherInvalidArgumentException;
use Stringable;

/** A whole number that may be too large for an int. Cast it to a string for GMP, BCMath or a database. */
final readonly class BigInteger implements JsonSerializable, Stringable
{
    private function __construct(private string $decimal)
    {
    }

    /** From an int, or from up to 39 decimal digits with an optional minus sign. */
    public static function of(self|int|string $number): self
    {
        if (preg_match('/^(0|-?[1-9][0-9]{0,38})$/D', (string) $number) !== 1) {
            throw new LurcherInvalidArgumentException("\"$number\" is not a whole number of up to 39 decimal digits");
        }
        return new self((string) $number);
    }

    /** The number as an int. It is an error if it does not fit. */
    public function toInt(): int
    {
        if ((string) (int) $this->decimal !== $this->decimal) {
            throw new LurcherInvalidArgumentException("$this->decimal does not fit in an int");
        }
        return (int) $this->decimal;
    }

    public function __toString(): string
    {
        return $this->decimal;
    }

    public function jsonSerialize(): string
    {
        return $this->decimal;
    }
}

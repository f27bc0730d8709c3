<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use DateInterval;
use Throwable;

/**
 * What every object that is closed has in common. The trait's name is internal; its public methods are not.
 */
trait Closeable
{
    /** @internal */
    public function __construct(private readonly Handle $handle)
    {
    }

    abstract public function close(DateInterval|float|int|null $timeout = null): void;

    /**
     * Passes this object to `$work`, and then closes it.
     *
     * If `$work` throws, that is the exception that comes out: the close gets five seconds, and its failure is logged.
     *
     * @template T
     * @param callable(self): T $work
     * @return T
     */
    public function using(callable $work): mixed
    {
        try {
            $result = $work($this);
        } catch (Throwable $leaving) {
            try {
                $this->close(timeout: 5);
            } catch (Throwable $failure) {
                Log::write('warning', "closing after an exception failed: {$failure->getMessage()}");
            }
            throw $leaving;
        }
        $this->close();
        return $result;
    }

    /** @return array{} */
    public function __debugInfo(): array
    {
        return [];
    }

    private function __clone()
    {
    }
}

<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use Closure;
use Lurcher\Exception\ClosedException;
use SensitiveParameter;

/**
 * Makes blocking calls in slices, between which signal handlers and the logger run.
 *
 * @internal
 */
final class Calls
{
    private const SLICE_NANOSECONDS = 50_000_000;

    /** @var array<int, int> */
    private static array $pending = [];

    /** @param (Closure(int): void)|null $meanwhile What the call needs in order to end. It gets the timeout. */
    public static function run(
        int $handle,
        int $operation,
        #[SensitiveParameter] string $arguments,
        int $timeout,
        ?Closure $meanwhile = null,
    ): Reader {
        $native = Library::functions();
        [$number, $out] = [Library::number(), Library::buffer()];
        // A handler that threw just as a call ended would lose its outcome, so handlers run only where this says.
        $async = Signals::hold();
        $call = 0;
        try {
            $length = \strlen($arguments);
            $status = $native->lurcher_php_call($handle, $operation, $arguments, $length, $timeout, $number, $out);
            $call = $number[0];
            self::$pending[$call] = $call;
            if ($meanwhile !== null && $status === Library::PENDING) {
                $meanwhile($timeout);
            }
            while ($status === Library::PENDING) {
                $status = $native->lurcher_php_wait($call, self::SLICE_NANOSECONDS, $out);
                if ($status === Library::PENDING) {
                    Log::collect();
                    Signals::dispatch();
                }
            }
            return match ($status) {
                Library::OK => Library::read($out),
                Library::ERROR => throw Decode::error(Library::read($out)),
                default => throw new ClosedException('the call was cancelled because the script ended'),
            };
        } finally {
            unset(self::$pending[$call]);
            $native->lurcher_cancel($call);
            Log::collect();
            Signals::release($async);
        }
    }

    /** Cancels the calls that `exit` or a fatal error left behind, since neither runs `finally`. */
    public static function cancelAll(): void
    {
        foreach (self::$pending as $call) {
            Library::functions()->lurcher_cancel($call);
        }
        self::$pending = [];
    }
}

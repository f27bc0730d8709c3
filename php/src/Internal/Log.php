<?php

declare(strict_types=1);

namespace Lurcher\Internal;

use Closure;
use Throwable;

/**
 * Hands log records to the application's callback.
 *
 * @internal
 */
final class Log
{
    /** @var (Closure(string, string): mixed)|null */
    public static ?Closure $callback = null;

    /** Reports what has happened in the background since the last time. */
    public static function collect(): void
    {
        OpenHandles::collect(0);
        $out = Library::buffer();
        if (Library::functions()->lurcher_logs($out) === Library::OK) {
            $reader = Library::read($out);
            for ($left = $reader->unsigned(); $left > 0; $left--) {
                self::write(['error', 'warning'][$reader->unsigned()] ?? 'info', $reader->bytes());
            }
        }
    }

    public static function write(string $level, string $message): void
    {
        try {
            if (self::$callback !== null) {
                (self::$callback)($level, $message);
            } elseif ($level !== 'info') {
                error_log("Lurcher $level: $message");
            }
        } catch (Throwable $failure) {
            error_log("Lurcher $level: $message (the logger failed: {$failure->getMessage()})");
        }
    }
}

<?php

declare(strict_types=1);

namespace Lurcher\Internal;

/**
 * Closes what a script or request left open, after the application's shutdown functions and destructors.
 *
 * PHP destroys the last objects in the order of their making, so one that is made by a destructor comes last.
 *
 * @internal
 */
final class ExitHook
{
    public static bool $ending = false;

    /** @var list<self> */
    private static array $hooks = [];

    private function __construct(private readonly bool $last)
    {
    }

    public static function install(): void
    {
        if (self::$hooks !== []) {
            return;
        }
        // There are two, since `exit` in a shutdown function skips later ones, and a fatal error disarms objects.
        self::$hooks[] = new self(false);
        register_shutdown_function(static function (): void {
            self::$ending = true;
            Calls::cancelAll();
            Worker::abandonAll();
            self::$hooks[] = new self(false);
        });
    }

    public function __destruct()
    {
        if ($this->last) {
            Calls::cancelAll();
            Worker::abandonAll();
            OpenHandles::closeAll();
        } else {
            self::$hooks[] = new self(true);
        }
    }
}

<?php

declare(strict_types=1);

namespace Lurcher\Tests\Driver;

use DateTimeImmutable;
use Lurcher\WorkItem;
use RuntimeException;

/** The handler of every processor. The vectors' README describes its words. */
final class Handler
{
    public function __invoke(WorkItem $item): void
    {
        foreach (explode(' ', $item->timer->name ?? $item->payload) as $word) {
            [$verb, $text] = explode(':', $word, 2) + [1 => ''];
            $timers = implode(',', array_column($item->timers(), 'name'));
            match ($verb) {
                'add' => $item->put($item->state() . $text),
                'delete' => $item->delete(),
                'now' => $item->setTimer($text, new DateTimeImmutable()),
                'later' => $item->setTimer($text, new DateTimeImmutable('+1 hour')),
                'cancel' => $item->cancelTimer($text),
                'show' => $item->emit('s', 'out', "{$item->state()}|$timers|$item->attempt", key: $item->key),
                'throw' => $item->attempt === 1 && throw new RuntimeException($text),
                'retry' => $item->attempt === 1 ? $item->retry(0.001) : null,
                'reject' => $item->reject($text),
                'fail' => $item->fail($text),
                'stop' => $item->stop(),
                default => null,
            };
        }
    }
}

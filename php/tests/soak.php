<?php

// The soak program (soak/README.md).

declare(strict_types=1);

use Lurcher\Exception\NotFoundException;
use Lurcher\Exception\TimeoutException;
use Lurcher\Internal\Library;
use Lurcher\Lurcher;

require __DIR__ . '/../vendor/autoload.php';

$fails = function (string $expected, callable $call): void {
    try {
        $call();
    } catch (Throwable $thrown) {
        if ($thrown instanceof $expected) {
            return;
        }
    }
    throw new LogicException("expected $expected", previous: $thrown ?? null);
};

$exchange = function ($client, $producer, $consumer) use ($fails): int {
    $message = ['payload' => str_repeat('x', 100), 'key' => 'key', 'headers' => ['source' => 'soak']];
    for ($calls = 0; $calls < 240; $calls++) {
        $producer->enqueue(...$message);
    }
    $producer->flush();
    for ($calls++, $n = 0; $n < 10; $n++, $calls++) {
        $producer->send(...$message);
    }
    for ($n = 0; $n < 250; $n++, $calls++) {
        $consumer->next()->payload === $message['payload'] || throw new LogicException('another payload');
    }
    for ($n = 0; $n < 2; $n++, $calls += 2) {
        $fails(NotFoundException::class, fn () => $client->getTopic('php', 'missing'));
        $fails(TimeoutException::class, fn () => $consumer->next(0.001));
    }
    return $calls;
};

$client = Lurcher::connect(getenv('LURCHER_URL'));
$client->ensureTopic('php', 'lasting');
$client->ensureTopic('php', 'passing');
$token = $client->createToken('php');
$lasting = [$client, $client->producer('php', 'lasting'), $client->consumer('php', 'lasting')];
while (fgets(STDIN) !== false) {
    $own = Lurcher::connect(getenv('LURCHER_URL'), token: $token);
    $passing = [$own, $own->producer('php', 'passing'), $own->consumer('php', 'passing', group: 'soak')];
    $calls = $exchange(...$passing) + $exchange(...$lasting);
    $passing[2]->commit();
    array_map(fn ($object) => $object->close(), array_reverse($passing));
    echo "calls $calls\n";
}
array_map(fn ($object) => $object->close(), array_reverse($lasting));
echo 'handles ', Library::functions()->lurcher_open_handles(), "\n";

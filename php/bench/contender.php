<?php

// The benchmark's program (bench/README.md).

declare(strict_types=1);

use Lurcher\Consumer;
use Lurcher\Lurcher;
use Lurcher\Producer;

require __DIR__ . '/../vendor/autoload.php';

// Each workload yields after every step, and returns the count of its messages and the sum of what it read.
$batches = function (Producer $producer, int $messages, string $payload): Generator {
    for ($count = 0; $count < $messages; $count += count($batch)) {
        $batch = [];
        for ($left = min(1000, $messages - $count); $left > 0; $left--) {
            $batch[] = $payload;
        }
        $producer->sendBatch($batch);
        yield;
    }
    return [$count, 0];
};

$enqueue = function (Producer $producer, int $messages, string $payload): Generator {
    for ($count = 0; $count < $messages;) {
        $producer->enqueue($payload);
        if (++$count % 1000 === 0) {
            yield;
        }
    }
    $producer->flush();
    return [$count, 0];
};

$sends = function (Producer $producer, int $messages, string $payload): Generator {
    for ($count = 0; $count < $messages; $count++) {
        $producer->send($payload);
        yield;
    }
    return [$count, 0];
};

$read = function (Consumer $consumer, int $messages): Generator {
    $count = $sum = 0;
    foreach ($consumer->batches() as $batch) {
        foreach ($batch as $message) {
            $sum += strlen($message->payload) + ord($message->payload[-1]);
        }
        yield;
        if (($count += count($batch)) >= $messages) {
            break;
        }
    }
    return [$count, $sum];
};

$iterate = function (Consumer $consumer, int $messages): Generator {
    $count = $sum = 0;
    foreach ($consumer as $message) {
        $sum += strlen($message->payload) + ord($message->payload[-1]);
        if (++$count % 1000 === 0) {
            yield;
        }
        if ($count === $messages) {
            break;
        }
    }
    return [$count, $sum];
};

$client = Lurcher::connect((string) getenv('LURCHER_URL'));
echo "ready\n";
while (($order = fgets(STDIN)) !== false) {
    [$workload, $stream, $topic, $group, $messages, $size, $tasks] = explode(' ', trim($order));
    if ((int) $tasks > 1) {
        echo "unable\n";
        continue;
    }
    [$opened, $work] = match ($workload) {
        'batches' => [$client->producer($stream, $topic), $batches],
        'enqueue' => [$client->producer($stream, $topic), $enqueue],
        'sends' => [$client->producer($stream, $topic), $sends],
        'read' => [$client->consumer($stream, $topic, batchSize: 10_000), $read],
        'iterate' => [$client->consumer($stream, $topic, group: $group), $iterate],
    };
    $running = $work($opened, (int) $messages, str_repeat('x', (int) $size));
    $steps = [];
    $started = $last = hrtime(true);
    foreach ($running as $_) {
        $now = hrtime(true);
        $steps[] = $now - $last;
        $last = $now;
    }
    echo 'done ', hrtime(true) - $started, ' ', implode(' ', $running->getReturn()), "\n";
    fgets(STDIN);
    $opened->close();
    echo implode(' ', ['steps', ...$steps]), "\n";
}
$client->close();

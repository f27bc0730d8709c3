<?php

// Takes orders, bills them with manual commits, and counts them for each customer. SIGTERM ends the billing early.

declare(strict_types=1);

use Lurcher\{Client, Commit, Consumer, Durability, Lurcher, Message, Producer, WorkItem};
use Lurcher\Exception\{DeliveryFailedException, TimeoutException};

require __DIR__ . '/../vendor/autoload.php';

$take = function (Producer $producer): void {
    $orders = [];
    foreach (['ann', 'bob', 'ann'] as $number => $customer) {
        $orders[] = new Message("order $number", key: $customer, headers: ['cents' => 250]);
    }
    try {
        $producer->sendBatch($orders, timeout: 30);
    } catch (DeliveryFailedException $failure) {
        foreach ($failure->undelivered as $lost) {
            error_log("{$lost->message->payload}: {$lost->outcome->value}");
        }
        throw $failure;
    }
};

$bill = function (Consumer $consumer): void {
    $signals = new SplQueue();
    pcntl_signal(SIGTERM, fn (int $signal) => $signals->enqueue($signal));
    while (pcntl_signal_dispatch() && $signals->isEmpty()) {
        try {
            $message = $consumer->next(timeout: 1);
        } catch (TimeoutException) {
            continue;
        }
        if ($message === null) {
            break;
        }
        echo "billed $message->payload ", (string) json_encode($message->headers), "\n";
        $consumer->commit($message);
    }
    pcntl_signal(SIGTERM, SIG_DFL);
};

Lurcher::connect($argv[1] ?? 'embedded+temp:')->using(function (Client $client) use ($take, $bill): void {
    $client->ensureTopic('shop', 'orders', partitions: 3, durability: Durability::Persisted);
    $client->producer('shop', 'orders', requireDurability: Durability::Persisted)->using($take);
    $client->consumer('shop', 'orders', group: 'billing', commit: Commit::Manual, stopAtEnd: true)->using($bill);

    // splice: process
    $client->process('shop', 'orders', function (WorkItem $item): void {
        $count = (int) $item->state() + 1;  // of this key's orders, exactly
        $item->put((string) $count);
        echo "$item->key has ordered $count\n";
    }, group: 'counting', state: true, stopAtEnd: true);
    // splice: end

    echo "{$client->metrics()->total->messagesFailed} messages failed\n";
});

<?php

declare(strict_types=1);

use Lurcher\Client;
use Lurcher\Durability;
use Lurcher\Lurcher;

require __DIR__ . '/../vendor/autoload.php';

// Also 'embedded:./data' or 'iggy://user:password@host:8090'.
Lurcher::connect($argv[1] ?? 'embedded+temp:')->using(function (Client $client): void {
    $client->ensureTopic('shop', 'orders', partitions: 3, durability: Durability::Persisted);
    $topic = $client->getTopic('shop', 'orders');
    if ($topic->durability !== Durability::Persisted) {
        throw new RuntimeException('the topic is not persisted');
    }
    echo "topic {$topic->name} has {$topic->partitions} partitions and is {$topic->durability->value}\n";

    $producer = $client->producer('shop', 'orders');
    $receipt = $producer->send('paid', key: 'customer-7', headers: ['source' => 'web']);
    echo "sent a message to partition {$receipt->partition} at offset {$receipt->offset}\n";
    for ($n = 0; $n < 1000; $n++) {
        $producer->enqueue("event $n", key: 'customer-' . $n % 50);
    }
    $producer->flush();
    $producer->close();
    echo "enqueued and flushed 1000 more\n";

    $consumer = $client->consumer('shop', 'orders', group: 'billing', stopAtEnd: true);
    $count = 0;
    foreach ($consumer as $message) {
        if (isset($message->headers['source'])) {
            echo "read \"{$message->payload}\" for {$message->key}\n";
        }
        $count++;
    }
    $consumer->close();
    if ($count < 1001) {
        throw new RuntimeException("only $count of 1001 messages arrived");
    }
    echo "read $count messages in group billing\n";
});

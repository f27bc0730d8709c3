<?php

declare(strict_types=1);

// splice: quick
use Lurcher\{Client, Durability, Lurcher};

require __DIR__ . '/../vendor/autoload.php';

// Or 'iggy://user:password@host:8090'.
Lurcher::connect('embedded:./data')->using(function (Client $client): void {
    $client->ensureTopic('shop', 'orders', partitions: 3, durability: Durability::Persisted);

    $producer = $client->producer('shop', 'orders');
    $producer->send('paid', key: 'customer-7', headers: ['source' => 'web']);  // acknowledged
    $producer->enqueue('shipped', key: 'customer-7');                          // buffered
    $producer->close();                                                        // all acknowledged, or throws

    $consumer = $client->consumer('shop', 'orders', group: 'billing', stopAtEnd: true);
    foreach ($consumer as $message) {                                          // or $consumer->batches()
        echo "$message->key $message->payload\n";
    }
    $consumer->close();
});
// splice: end

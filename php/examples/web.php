<?php

// A page for PHP-FPM. Each worker logs in once, and keeps that connection for its later requests.

declare(strict_types=1);

use Lurcher\Exception\LurcherException;
use Lurcher\Lurcher;

require_once __DIR__ . '/../vendor/autoload.php';

try {
    // The timeout bounds every call, so a server that is down costs a request two seconds.
    $client = Lurcher::connect((string) getenv('LURCHER_URL'), timeout: 2, persistent: true);
    $producer = $client->producer('shop', 'orders');
    $receipt = $producer->send('paid', key: 'customer-7');
    $producer->close();
    echo "stored at offset $receipt->offset";
} catch (LurcherException $failure) {
    http_response_code(503);
    echo "try again later ({$failure->kind->value})";
}

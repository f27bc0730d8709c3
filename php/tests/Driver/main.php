<?php

declare(strict_types=1);

require __DIR__ . '/../../vendor/autoload.php';

// A warning from the SDK must fail the run, and must not land among the answers.
error_reporting(E_ALL);
ini_set('memory_limit', '-1');
set_error_handler(static fn (int $level, string $text) => throw new ErrorException($text, 0, $level));

$driver = new Lurcher\Tests\Driver\Driver();
while (($line = fgets(STDIN)) !== false) {
    echo json_encode($driver->answer(json_decode($line, true, flags: JSON_THROW_ON_ERROR)), JSON_THROW_ON_ERROR), "\n";
}

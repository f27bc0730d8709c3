<?php

declare(strict_types=1);

namespace Lurcher\Tests\Support;

use Lurcher\Client;
use Lurcher\Exception\LurcherException;
use Lurcher\Internal\Library;
use Lurcher\Lurcher;
use PHPUnit\Framework\TestCase;
use Throwable;

/** Gives each test a directory, and clients that have the topic "t" in the stream "s". */
abstract class LurcherTestCase extends TestCase
{
    protected string $directory;

    /** @var list<string> */
    protected array $logs = [];

    /** @var list<Client> */
    private array $clients = [];

    private ?Server $server = null;

    protected function setUp(): void
    {
        $this->directory = sys_get_temp_dir() . '/lurcher-php-' . bin2hex(random_bytes(6));
        mkdir($this->directory);
        Lurcher::setLogger(fn (string $level, string $message) => $this->logs[] = "$level: $message");
    }

    protected function tearDown(): void
    {
        $this->server?->thaw();
        foreach ($this->clients as $client) {
            try {
                $client->close(timeout: 10);
            } catch (LurcherException) {
                // A test may leave messages that cannot be delivered.
            }
        }
        $this->clients = [];
        $this->server?->process->stop();
        exec('rm -rf ' . escapeshellarg($this->directory));
    }

    protected function server(): Server
    {
        return $this->server ??= new Server("$this->directory/server");
    }

    protected function client(string $url = 'embedded+temp:'): Client
    {
        $this->clients[] = $client = Lurcher::connect($url);
        $client->ensureTopic('s', 't');
        return $client;
    }

    /** @return list<string> */
    protected static function payloads(iterable $messages): array
    {
        return array_column([...$messages], 'payload');
    }

    /** @return list<string> */
    protected static function stored(Client $client): array
    {
        return $client->consumer('s', 't', stopAtEnd: true)->using(self::payloads(...));
    }

    /** @return list<int> One number for each time that a test of chance is repeated. */
    protected static function repetitions(): array
    {
        return range(1, (int) (getenv('LURCHER_REPEAT') ?: 20));
    }

    protected static function openHandles(): int
    {
        return Library::functions()->lurcher_open_handles();
    }

    /**
     * @template T of Throwable
     * @param class-string<T> $class
     * @return T
     */
    protected static function assertThrows(string $class, callable $work, string $text = ''): Throwable
    {
        try {
            $work();
        } catch (Throwable $thrown) {
            self::assertInstanceOf($class, $thrown, $thrown->getMessage());
            self::assertStringContainsString($text, $thrown->getMessage());
            return $thrown;
        }
        self::fail("expected $class");
    }

    protected static function waitUntil(callable $condition): void
    {
        for ($deadline = time() + 60; !$condition(); usleep(10_000)) {
            if (time() > $deadline) {
                self::fail('the condition never held');
            }
        }
    }
}

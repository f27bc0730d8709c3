<?php

declare(strict_types=1);

namespace Lurcher\Tests;

use DomainException;
use Error;
use LogicException;
use Lurcher\Exception\ClosedException;
use Lurcher\Exception\NotFoundException;
use Lurcher\Lurcher;
use Lurcher\Producer;
use Lurcher\Tests\Support\LurcherTestCase;

final class ClosingTest extends LurcherTestCase
{
    public function testAClientClosesWhatItOpenedAndMessagesStayReadable(): void
    {
        $client = $this->client();
        $producer = $client->producer('s', 't');
        $producer->sendBatch(['a', 'b']);
        $consumer = $client->consumer('s', 't');
        $message = $consumer->next();
        $client->close();
        $client->close();
        foreach ([$client->ping(...), $consumer->next(...), fn () => $producer->enqueue('x')] as $work) {
            self::assertThrows(ClosedException::class, $work);
        }
        $producer->close();
        unset($work, $consumer);
        self::assertSame(['a', []], [$message->payload, preg_grep('/^warning/', $this->logs)]);
    }

    public function testUsingGivesTheResultAndCloses(): void
    {
        $client = $this->client();
        $producer = $client->producer('s', 't');
        self::assertSame(7, $producer->using(fn (Producer $it) => $it->enqueue('a') ?? 7));
        self::assertThrows(ClosedException::class, $producer->flush(...));
        self::assertSame(['a'], self::stored($client));
    }

    public function testAFailedCloseDoesNotMaskTheExceptionInFlight(): void
    {
        $client = $this->client();
        $work = function (Producer $producer) use ($client): never {
            $client->deleteTopic('s', 't');
            $producer->enqueue('lost');
            throw new DomainException('mine');
        };
        self::assertThrows(DomainException::class, fn () => $client->producer('s', 't')->using($work), 'mine');
        self::assertCount(1, preg_grep('/^warning: closing after an exception failed/', $this->logs));
    }

    public function testADroppedProducerDoesNotBlockAndStillDelivers(): void
    {
        $client = $this->client($this->server()->url);
        $producer = $client->producer('s', 't');
        $this->server()->freeze();
        $producer->enqueue('a');
        unset($producer);
        self::assertContains('warning: a producer was never closed; closing it in the background', $this->logs);
        $this->server()->thaw();
        self::waitUntil(fn () => self::stored($client) === ['a']);
    }

    public function testAProducerKeepsItsClientOpen(): void
    {
        $client = Lurcher::connect('embedded+temp:');
        $client->ensureTopic('s', 't');
        $producer = $client->producer('s', 't');
        unset($client);
        self::assertSame(0, $producer->send('a')->offset);
    }

    public function testHandlesAndMemoryLevelOff(): void
    {
        $client = $this->client();
        $round = function () use ($client): void {
            $client->producer('s', 't')->close();
            $client->producer('s', 't');
            self::assertThrows(NotFoundException::class, fn () => $client->getStream('none'));
        };
        Lurcher::setLogger(fn () => null);
        $handles = self::openHandles();
        $round();
        $memory = memory_get_usage();
        for ($n = 0; $n < 500; $n++) {
            $round();
        }
        self::waitUntil(fn () => $client->ping() ?? self::openHandles() <= $handles);
        self::assertLessThan($memory + 50_000, memory_get_usage());
    }

    public function testAClientCannotBeCopied(): void
    {
        $client = $this->client();
        self::assertThrows(LogicException::class, fn () => serialize($client), 'cannot be serialized');
        self::assertThrows(Error::class, fn () => clone $client);
    }

    public function testAThrowingLoggerBreaksNothing(): void
    {
        $this->iniSet('error_log', "$this->directory/log");
        Lurcher::setLogger(fn () => throw new DomainException('full'));
        $client = $this->client();
        $client->producer('s', 't');
        $client->ping();
        self::assertStringContainsString('the logger failed: full', file_get_contents("$this->directory/log"));
    }

    public function testTheLoggerHearsOfALostConnection(): void
    {
        $this->client($this->server()->url);
        $idle = $this->client();
        $this->logs = [];
        $this->server()->process->stop();
        self::waitUntil(fn () => $idle->ping() ?? $this->logs !== []);
        self::assertStringContainsString($this->server()->address, $this->logs[0]);
    }
}

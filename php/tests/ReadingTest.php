<?php

declare(strict_types=1);

namespace Lurcher\Tests;

use DateTimeImmutable;
use DomainException;
use Lurcher\Client;
use Lurcher\Commit;
use Lurcher\Consumer;
use Lurcher\Exception\TimeoutException;
use Lurcher\Message;
use Lurcher\Position;
use Lurcher\Tests\Support\LurcherTestCase;

final class ReadingTest extends LurcherTestCase
{
    private Client $client;

    protected function setUp(): void
    {
        parent::setUp();
        $this->client = $this->client();
        $messages = (function () {
            yield from ['a', new Message('b', key: 'k'), 'c', 'd'];
        })();
        $this->client->producer('s', 't')->using(fn ($producer) => $producer->sendBatch($messages));
    }

    public function testALoopThatEndsByItselfHandlesEverything(): void
    {
        self::assertSame(['a', 'b', 'c', 'd'], $this->member()->using(self::payloads(...)));
        self::assertSame([], $this->member()->using(self::payloads(...)));
    }

    public function testBreakLeavesTheMessageToComeAgain(): void
    {
        $consumer = $this->member();
        foreach ($consumer as $message) {
            if ($message->payload === 'c') {
                break;
            }
        }
        $consumer->close();
        self::assertSame(['c', 'd'], $this->member()->using(self::payloads(...)));
    }

    public function testAnExceptionLeavesTheMessageToComeAgain(): void
    {
        self::assertThrows(DomainException::class, fn () => $this->member()->using(function (Consumer $consumer) {
            foreach ($consumer as $message) {
                $message->payload === 'b' && throw new DomainException();
            }
        }));
        self::assertSame(['b', 'c', 'd'], $this->member()->using(self::payloads(...)));
    }

    public function testABatchIsHandledOnlyWhenTheNextIsAskedFor(): void
    {
        $first = $this->member(batchSize: 3)->using(fn (Consumer $consumer) => $consumer->batches()->current());
        self::assertSame(['a', 'b', 'c'], self::payloads($first));
        $batches = $this->member(batchSize: 3)->using(fn (Consumer $consumer) => [...$consumer->batches()]);
        self::assertSame(['a', 'b', 'c', 'd'], self::payloads(array_merge(...$batches)));
    }

    public function testWaysOfReadingCanBeMixed(): void
    {
        $consumer = $this->member();
        self::assertSame('a', $consumer->next()->payload);
        self::assertSame('b', $consumer->getIterator()->current()->payload);
        self::assertSame(['c', 'd'], self::payloads($consumer->nextBatch()));
        self::assertNull($consumer->next());
    }

    public function testASeekInsideALoopTakesEffectAtOnce(): void
    {
        $consumer = $this->client->consumer('s', 't');
        $positions = [[2, 'c'], [Position::First, 'a'], [[0 => 3], 'd'], [new DateTimeImmutable('2000-01-01'), 'a']];
        $messages = $consumer->messages();
        $messages->current();
        foreach ($positions as [$position, $expected]) {
            $consumer->seek($position);
            $messages->next();
            self::assertSame($expected, $messages->current()->payload);
        }
    }

    public function testCommitOfAMessageCoversOnlyUpToIt(): void
    {
        $this->member(commit: Commit::Manual)->using(fn ($consumer) => $consumer->commit([...$consumer][1]));
        self::assertSame(['c', 'd'], $this->member()->using(self::payloads(...)));
    }

    public function testAReadThatTimesOutLosesNothing(): void
    {
        $consumer = $this->client->consumer('s', 't', start: Position::End);
        self::assertThrows(TimeoutException::class, fn () => $consumer->messages(timeout: 0.1)->current());
        $this->client->producer('s', 't')->using(fn ($producer) => $producer->send('e'));
        self::assertSame('e', $consumer->next(timeout: 60)->payload);
    }

    private function member(mixed ...$options): Consumer
    {
        return $this->client->consumer('s', 't', ...$options, group: 'g', stopAtEnd: true);
    }
}

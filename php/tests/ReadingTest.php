<?php

declare(strict_types=1);

namespace Lurcher\Tests;

use DateTimeImmutable;
use DomainException;
use Error;
use Lurcher\Client;
use Lurcher\Commit;
use Lurcher\Consumer;
use Lurcher\Exception\TimeoutException;
use Lurcher\HeaderValue;
use Lurcher\Message;
use Lurcher\Position;
use Lurcher\ReceivedMessage;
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

    public function testEveryPropertyOfAConsumersMessageIsAsPollDecodesIt(): void
    {
        $this->client->producer('s', 't')->using(function ($producer): void {
            for ($n = 0; $n < 500; $n++) {
                $producer->enqueue(
                    str_repeat("\";}\0\xff", $n + 1),
                    key: $n > 300 && $n % 2 === 0 ? "key $n" : null,
                    headers: $n > 200 && $n % 3 === 0 ? ['n' => $n, 'small' => HeaderValue::u8(7)] : [],
                );
            }
        });
        $polled = $this->client->poll('s', 't', 0, count: 1000);
        $read = $this->member()->using(iterator_to_array(...));
        self::assertSame([504, 504], [count($polled), count($read)]);
        foreach ($polled as $n => $expected) {
            $fields = get_object_vars($expected);
            $seen = [];
            foreach ($n % 2 === 0 ? $fields : array_reverse($fields) as $name => $_) {
                $seen[$name] = $read[$n]->$name ?? null;
            }
            self::assertEquals($fields, $seen);
            self::assertEquals($fields, $read[$n]->jsonSerialize());
        }
    }

    public function testAMessageThatIsNotDecodedYetPrintsAndSerializesWholeAndIsReadonly(): void
    {
        $polled = $this->client->poll('s', 't', 0);
        [$printed, $encoded, $serialized, $kept] = $this->member()->using(iterator_to_array(...));
        self::assertSame(print_r($polled[0], true), print_r($printed, true));
        self::assertSame(json_encode($polled[1]), json_encode($encoded));
        self::assertEquals($polled[2], unserialize(serialize($serialized)));
        self::assertThrows(Error::class, fn () => $kept->id = $polled[0]->id, 'readonly');
        self::assertThrows(Error::class, fn () => $kept->missing, ReceivedMessage::class . '::$missing');
        self::assertSame($kept->timestamp, $kept->timestamp);
    }

    public function testOffsetsAreRightAcrossPartitionsAndBatchesOfMixedLengths(): void
    {
        $this->client->ensureTopic('s', 'two', partitions: 2);
        $payloads = array_map(fn (int $n) => str_repeat('x', 100 + intdiv($n, 2)), range(0, 299));
        $this->client->producer('s', 'two')->using(function ($producer) use ($payloads): void {
            $producer->sendBatch($payloads);
            $producer->sendBatch($payloads);
        });
        $read = [];
        foreach ($this->client->consumer('s', 'two', stopAtEnd: true)->using(iterator_to_array(...)) as $message) {
            $read[$message->partition][$message->offset] = $message->payload;
        }
        self::assertEquals([$payloads, $payloads], $read);
    }

    private function member(mixed ...$options): Consumer
    {
        return $this->client->consumer('s', 't', ...$options, group: 'g', stopAtEnd: true);
    }
}

<?php

declare(strict_types=1);

namespace Lurcher\Tests;

use DateInterval;
use DateTimeImmutable;
use Lurcher\BigInteger;
use Lurcher\Durability;
use Lurcher\Exception\LurcherInvalidArgumentException;
use Lurcher\Exception\UnsupportedException;
use Lurcher\HeaderValue;
use Lurcher\Internal\Decode;
use Lurcher\Internal\Encode;
use Lurcher\Internal\Reader;
use Lurcher\Internal\Write;
use Lurcher\MessageId;
use Lurcher\Permissions;
use Lurcher\ReceivedMessage;
use Lurcher\StreamPermissions;
use Lurcher\Tests\Support\LurcherTestCase;
use Lurcher\TopicPermissions;
use TypeError;

final class ValuesTest extends LurcherTestCase
{
    private const U128_MAX = '340282366920938463463374607431768211455';

    public function testIdsAreTheSameAsNumbersAndAsUuids(): void
    {
        $ids = [
            ['9007199254740993', '00000000-0000-0000-0020-000000000001'],
            ['9223372036854775808', '00000000-0000-0000-8000-000000000000'],
            [self::U128_MAX, 'ffffffff-ffff-ffff-ffff-ffffffffffff'],
            ['24249434048109030647017182302883282944', '123e4567-e89b-12d3-a456-426655440000'],
        ];
        foreach ($ids as [$number, $uuid]) {
            $id = $this->roundTrip(id: MessageId::fromNumber($number))->id;
            self::assertSame([$number, $uuid], [(string) $id->toNumber(), (string) $id]);
            self::assertTrue($id->equals($this->roundTrip(id: strtoupper($uuid))->id));
        }
        self::assertSame(PHP_INT_MAX, $this->roundTrip(id: PHP_INT_MAX)->id->toNumber()->toInt());
    }

    public function testPlainHeadersComeBackAsTheyWentAndCanBeSentOn(): void
    {
        $headers = ['text' => 'é', 'binary' => "\xff\0", 'least' => PHP_INT_MIN, 'half' => 0.5, 'no' => false, 42 => 1];
        $message = $this->roundTrip(headers: $headers);
        self::assertSame($headers, $message->headers);
        self::assertEquals(HeaderValue::raw("\xff\0"), $message->typedHeaders[1]->value);
        self::assertEquals(HeaderValue::string('42'), $message->typedHeaders[5]->name);
        self::assertSame($headers, $this->roundTrip(headers: $message->typedHeaders)->headers);
    }

    public function testPermissionsNameOnlyWhatTheyGrant(): void
    {
        $client = $this->client();
        $streamId = $client->createStream('guarded')->id;
        $topic = new TopicPermissions($client->createTopic('guarded', 't')->id, readTopic: true);
        $granted = new Permissions(streams: [new StreamPermissions($streamId, topics: [$topic])]);
        $client->createUser('ann', 'secret', permissions: $granted);
        self::assertEquals($granted, $client->getPermissions('ann'));
    }

    public function testOnlyKindsThatPhpCannotHoldStayWrapped(): void
    {
        $big = HeaderValue::u64('18446744073709551615');
        $headers = $this->roundTrip(headers: ['small' => HeaderValue::u8(7), 'big' => $big])->headers;
        self::assertEquals(['small' => 7, 'big' => $big], $headers);
        self::assertSame('"18446744073709551615"', json_encode($headers['big']->value));
    }

    public function testBigNumbersAreEncodedAsIntsOfTheSameValueAre(): void
    {
        for ($bits = 0; $bits < 63; $bits++) {
            foreach ([1 << $bits, (1 << $bits) - 1, -1 << $bits, (-1 << $bits) - 1, -(10 ** ($bits % 19))] as $number) {
                $bytes = Write::signed($number, 64, 'n');
                self::assertSame($bytes, Write::big($number, 128, true, 'n'));
                self::assertSame($number, (new Reader($bytes))->big(true)->toInt());
                self::assertSame($number, (new Reader($bytes))->signed());
            }
        }
    }

    public function testWhatDoesNotFitIsRefusedAndNamed(): void
    {
        $client = $this->client();
        $producer = $client->producer('s', 't');
        $header = fn (HeaderValue $value) => fn () => $producer->enqueue('x', headers: ['n' => $value]);
        $cases = [
            ['partitions is -1', fn () => $client->createTopic('s', 'u', partitions: -1)],
            ['partition is 4294967296', fn () => $producer->send('x', partition: 1 << 32)],
            ['offset is -1', fn () => $client->storeOffset('s', 't', 0, -1, name: 'n')],
            ['header "n" is 256', $header(HeaderValue::u8(256))],
            ['header "n" is -129', $header(HeaderValue::i8(-129))],
            ['unsigned 64-bit', $header(HeaderValue::u64('18446744073709551616'))],
            ['unsigned 64-bit', $header(HeaderValue::u64(-1))],
            ['signed 128-bit', $header(HeaderValue::i128('170141183460469231731687303715884105728'))],
            ['signed 128-bit', $header(HeaderValue::i128('-170141183460469231731687303715884105729'))],
            ['32-bit float', $header(HeaderValue::f32(1e39))],
            ['header "n" is not valid UTF-8', $header(HeaderValue::string("\xed\xa0\x80"))],
            ['name is not valid UTF-8', fn () => $client->createStream("\xff")],
            ['2^128', fn () => MessageId::fromNumber('340282366920938463463374607431768211456')],
            ['the id is -1', fn () => $producer->send('x', id: -1)],
            ['not a UUID', fn () => $producer->send('x', id: '42')],
            ['not a whole number', fn () => BigInteger::of('1e3')],
            ['does not fit', fn () => BigInteger::of('9223372036854775808')->toInt()],
            ['before 1970', fn () => $client->poll('s', 't', 0, start: new DateTimeImmutable('1969-12-31'))],
            ['timeout is -1', fn () => $producer->enqueue('x', timeout: -1)],
            ['key', fn () => $producer->enqueue('x', key: '')],
            ['payload', fn () => $producer->enqueue('')],
            ['timeout is NAN', fn () => $client->ping(timeout: NAN)],
            ['months', fn () => $client->ping(timeout: new DateInterval('P1M'))],
        ];
        foreach ($cases as [$text, $work]) {
            self::assertThrows(LurcherInvalidArgumentException::class, $work, $text);
        }
        self::assertThrows(TypeError::class, fn () => $producer->send('x', headers: ['n' => null]), 'header "n"');
        self::assertThrows(TypeError::class, fn () => $client->consumer('s', 't', partitions: [0.5]));
        self::assertThrows(TypeError::class, fn () => $producer->sendBatch(['x', 7]));
        $producer->close();
        self::assertSame([], self::stored($client));
    }

    public function testAReplyBeyondAnIntIsAnErrorAndNeverNegative(): void
    {
        $receipt = new Reader("\0\1" . Write::varint(PHP_INT_MIN) . "\0");
        self::assertThrows(UnsupportedException::class, fn () => Decode::receipt($receipt), '9223372036854775808');
    }

    public function testDurationsAreSecondsOrIntervals(): void
    {
        $interval = (new DateTimeImmutable('2024-02-01'))->diff(new DateTimeImmutable('2024-03-01 00:00:01.25'));
        self::assertSame(29 * 86400 + 1.25, (new Reader(Write::duration($interval, 'd')))->duration());
        self::assertSame(Write::duration(90, 'd'), Write::duration(new DateInterval('PT1M30S'), 'd'));
        self::assertSame(Write::duration(1, 'd'), Write::duration(0.9999999, 'd'));
    }

    public function testAnOpenEnumKeepsAValueThatItDoesNotKnow(): void
    {
        $echo = fn ($value) => Decode::durability(new Reader(Encode::durability($value, 'd')));
        self::assertSame([Durability::Persisted, 'engraved'], [$echo('persisted'), $echo('engraved')]);
    }

    private function roundTrip(mixed ...$fields): ReceivedMessage
    {
        $client = $this->client();
        $client->producer('s', 't')->using(fn ($producer) => $producer->send('x', ...$fields));
        return $client->poll('s', 't', 0)[0];
    }
}

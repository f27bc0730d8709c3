<?php

declare(strict_types=1);

namespace Lurcher\Tests;

use Lurcher\ErrorKind;
use Lurcher\Exception\BufferFullException;
use Lurcher\Exception\DeliveryFailedException;
use Lurcher\Exception\InternalException;
use Lurcher\Exception\LurcherException;
use Lurcher\Exception\NotFoundException;
use Lurcher\Exception\OutcomeUnknownException;
use Lurcher\Exception\TimeoutException;
use Lurcher\Lurcher;
use Lurcher\Tests\Support\LurcherTestCase;
use Lurcher\Tests\Support\Process;

final class ErrorsTest extends LurcherTestCase
{
    public function testAnExceptionHasItsKindAndTheServersCode(): void
    {
        $client = $this->client();
        $failure = self::assertThrows(NotFoundException::class, fn () => $client->deleteTopic('s', 'none'), 'none');
        self::assertSame([ErrorKind::NotFound, false], [$failure->kind, $failure->retryable]);
        self::assertGreaterThan(0, $failure->serverCode);
        self::assertSame($failure->serverCode, $failure->getCode());
    }

    public function testCallsToAFrozenServerTimeOutAndLaterOnesWork(): void
    {
        $client = $this->client($this->server()->url);
        $producer = $client->producer('s', 't', bufferBytes: 1024);
        $this->server()->freeze();
        self::assertTrue(self::assertThrows(TimeoutException::class, fn () => $client->ping(timeout: 0.2))->retryable);
        $producer->enqueue(str_repeat('a', 900));
        self::assertThrows(BufferFullException::class, fn () => $producer->enqueue(str_repeat('b', 900), timeout: 0.2));
        self::assertThrows(OutcomeUnknownException::class, fn () => $producer->flush(timeout: 0.2));
        $this->server()->thaw();
        $producer->enqueue(str_repeat('c', 900));
        $producer->close();
        self::assertSame([str_repeat('a', 900), str_repeat('c', 900)], self::stored($client));
    }

    public function testUndeliveredMessagesCanBeSentAgain(): void
    {
        $client = $this->client($this->server()->url);
        $producer = $client->producer('s', 't');
        $this->server()->freeze();
        $producer->enqueue('lost', key: 'k', headers: ['n' => 1], id: 7);
        $failure = self::assertThrows(DeliveryFailedException::class, fn () => $producer->close(timeout: 0.2));

        $other = $this->client();
        $other->producer('s', 't')->using(fn ($it) => $it->sendBatch(array_column($failure->undelivered, 'message')));
        [$message] = $other->poll('s', 't', 0);
        self::assertSame(['lost', 'k', ['n' => 1]], [$message->payload, $message->key, $message->headers]);
        self::assertSame(7, $message->id->toNumber()->toInt());
    }

    public function testNoPrintedFormHoldsASecret(): void
    {
        $this->iniSet('zend.exception_ignore_args', '0');
        $address = $this->server()->address;
        $client = $this->client($this->server()->url);
        $attempts = [
            static fn () => Lurcher::connect("iggy://root:hunter2@$address"),
            static fn () => Lurcher::connect("iggy://root:hunter2@$address", persistent: true),
            static fn () => Lurcher::connect("iggy://$address", username: 'root', password: "hunter2\xff"),
            static fn () => Lurcher::connect("iggy://$address", token: 'hunter2'),
            static fn () => Lurcher::connect('embedded+temp:', encryptionKey: 'hunter2'),
            static fn () => $client->login('root', 'hunter2'),
            static fn () => $client->loginWithToken('hunter2'),
        ];
        $isInSdk = fn (array $frame) => preg_match('/^Lurcher.(?!Tests)/', $frame['class'] ?? '');
        foreach ($attempts as $attempt) {
            $failure = self::assertThrows(LurcherException::class, $attempt);
            $frames = array_filter($failure->getTrace(), $isInSdk);
            self::assertNotEmpty($frames);
            self::assertStringNotContainsString('hunter2', $failure->getMessage() . print_r($frames, true));
        }
        self::assertStringNotContainsString($this->server()::PASSWORD, var_export($client, true));
    }

    public function testAPanicIsAnExceptionAndTheProcessLives(): void
    {
        [$status, $output] = Process::php(<<<'PHP'
            $client = Lurcher::connect('embedded+temp:');
            try {
                \Lurcher\Internal\Calls::run(0, \Lurcher\Internal\Abi::ECHO, "\x05panic", -1);
            } catch (Throwable $failure) {
                echo $failure::class;
            }
            $client->ping();
            PHP)->finish();
        self::assertSame([0, InternalException::class], [$status, $output]);
    }

    /** @dataProvider brokenInstallations */
    public function testABrokenInstallationNamesTheRemedy(array $flags, array $environment, string $remedy): void
    {
        [, , $errors] = Process::php('Lurcher::connect("embedded+temp:");', [], $flags, $environment)->finish();
        self::assertStringContainsString('UnsupportedException', $errors);
        self::assertStringContainsString($remedy, $errors);
    }

    public static function brokenInstallations(): iterable
    {
        yield 'FFI is off' => [['-d', 'ffi.enable=false'], [], 'set ffi.enable=true'];
        yield 'no library' => [[], ['LURCHER_PHP_LIBRARY' => __DIR__ . '/none.so'], 'make dist-php'];
    }

    public function testALibraryOfAnotherVersionIsRefused(): void
    {
        $abi = file_get_contents(__DIR__ . '/../src/Internal/Abi.php');
        file_put_contents("$this->directory/Abi.php", str_replace("MODEL_HASH = '", "MODEL_HASH = 'x", $abi));
        $process = Process::php('require $argv[1]; Lurcher::connect("embedded+temp:");', ["$this->directory/Abi.php"]);
        self::assertStringContainsString('another version of Lurcher', $process->finish()[2]);
    }
}

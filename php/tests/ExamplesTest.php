<?php

declare(strict_types=1);

namespace Lurcher\Tests;

use Lurcher\Tests\Support\LurcherTestCase;
use Lurcher\Tests\Support\Process;

final class ExamplesTest extends LurcherTestCase
{
    public function testTheQuickStartReadsWhatItSent(): void
    {
        self::assertSame(['customer-7 paid', 'customer-7 shipped'], $this->outputOf('quickstart.php'));
    }

    public function testTheServiceBillsAndCountsEachOrder(): void
    {
        $billed = array_map(fn (int $number) => "billed order $number {\"cents\":250}", [0, 1, 2]);
        $counted = ['ann has ordered 1', 'ann has ordered 2', 'bob has ordered 1'];
        $expected = [...$billed, ...$counted, '0 messages failed'];
        self::assertEqualsCanonicalizing($expected, $this->outputOf('service.php'));
    }

    /** @return list<string> */
    private function outputOf(string $example): array
    {
        $code = '[, $directory, $example] = $argv; $argv = [$example]; chdir($directory); require $example;';
        $process = Process::php($code, [$this->directory, dirname(__DIR__) . "/examples/$example"]);
        [$status, $output, $errors] = $process->finish();
        self::assertSame([0, ''], [$status, $errors]);
        return explode("\n", $output);
    }
}

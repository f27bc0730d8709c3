<?php

declare(strict_types=1);

namespace Lurcher\Tests\Support;

use RuntimeException;

/** `lurcher serve` on a free loopback port. */
final class Server
{
    public const PASSWORD = 'the-password';

    public readonly string $address;
    public readonly string $url;
    public readonly Process $process;

    public function __construct(string $directory)
    {
        $binary = getenv('LURCHER_BIN') ?: throw new RuntimeException('LURCHER_BIN is not set; run `make test-php`');
        $this->process = new Process(
            [$binary, 'serve', '--dir', $directory, '--listen', '127.0.0.1:0'],
            ['IGGY_ROOT_USERNAME' => 'root', 'IGGY_ROOT_PASSWORD' => self::PASSWORD],
        );
        $line = $this->process->line() ?? throw new RuntimeException($this->process->errors());
        $this->address = substr($line, strlen('listening on '));
        $this->url = 'iggy://root:' . self::PASSWORD . "@$this->address";
    }

    public function freeze(): void
    {
        posix_kill($this->process->id, SIGSTOP);
        pcntl_waitpid($this->process->id, $status, WUNTRACED);
    }

    public function thaw(): void
    {
        posix_kill($this->process->id, SIGCONT);
    }
}

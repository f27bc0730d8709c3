<?php

declare(strict_types=1);

namespace Lurcher\Tests\Support;

use RuntimeException;

/** A child process that never outlives its test. */
final class Process
{
    public readonly int $id;

    /** @var resource|null */
    private $process;

    /** @var array<int, resource> */
    private array $pipes = [];

    /** @var resource */
    private $errors;

    /** @param array<string, string> $environment */
    public function __construct(array $command, array $environment = [])
    {
        $this->errors = tmpfile();
        $streams = [['pipe', 'r'], ['pipe', 'w'], $this->errors];
        $this->process = proc_open($command, $streams, $this->pipes, null, $environment + getenv());
        $this->id = proc_get_status($this->process)['pid'];
    }

    /** Runs PHP code that has the SDK loaded, and its arguments in `$argv`. */
    public static function php(string $code, array $arguments = [], array $flags = [], array $environment = []): self
    {
        $autoload = var_export(dirname(__DIR__, 2) . '/vendor/autoload.php', true);
        $code = "use Lurcher\\Lurcher; require $autoload; $code";
        $flags = [...$flags, '-d', 'display_errors=0', '-d', 'log_errors=1', '-d', 'error_reporting=-1'];
        return new self([PHP_BINARY, ...$flags, '-r', $code, '--', ...$arguments], $environment);
    }

    /** The next line of output, or null at its end. */
    public function line(): ?string
    {
        [$readable, $none] = [[$this->pipes[1]], null];
        if (stream_select($readable, $none, $none, 60) !== 1) {
            throw new RuntimeException("the process is silent: {$this->errors()}");
        }
        $line = fgets($this->pipes[1]);
        return $line === false ? null : rtrim($line, "\n");
    }

    public function proceed(): void
    {
        fwrite($this->pipes[0], "\n");
    }

    public function errors(): string
    {
        return file_get_contents(stream_get_meta_data($this->errors)['uri']);
    }

    /** @return array{int, string, string} The exit status, the rest of the output, and the errors. */
    public function finish(): array
    {
        $lines = [];
        while (($line = $this->line()) !== null) {
            $lines[] = $line;
        }
        $status = proc_close($this->process);
        $this->process = null;
        return [$status, implode("\n", $lines), $this->errors()];
    }

    public function stop(int $signal = SIGKILL): void
    {
        if ($this->process !== null) {
            proc_terminate($this->process, $signal);
            proc_close($this->process);
            $this->process = null;
        }
    }

    public function __destruct()
    {
        $this->stop();
    }
}

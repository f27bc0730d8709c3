<?php

declare(strict_types=1);

namespace Lurcher\Tests\Support;

use RuntimeException;

/** PHP-FPM with one worker, and enough FastCGI to run a script in it. */
final class Fpm
{
    private readonly Process $process;

    /** @param list<string> $settings Such as "ffi.enable=true". */
    public function __construct(private readonly string $directory, array $settings)
    {
        $version = PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
        $binary = glob('{/usr/sbin,' . dirname(PHP_BINARY, 2) . "/sbin}/php-fpm{{$version},}", GLOB_BRACE)[0]
            ?? throw new RuntimeException('php-fpm is missing: install PHP-FPM (Debian: php-fpm)');
        file_put_contents("$directory/fpm.conf", <<<INI
            error_log = $directory/fpm.log
            [test]
            listen = $directory/fpm.socket
            pm = static
            pm.max_children = 1
            INI);
        touch("$directory/errors.log");
        $command = [$binary, '--nodaemonize', '--allow-to-run-as-root', '--fpm-config', "$directory/fpm.conf"];
        foreach ([...$settings, 'log_errors=1', "error_log=$directory/errors.log"] as $setting) {
            array_push($command, '-d', $setting);
        }
        $this->process = new Process($command);
    }

    /** Runs the code as one request, to its very end, and gives the body of the response. */
    public function request(string $code): string
    {
        $script = "$this->directory/" . md5($code) . '.php';
        $autoload = var_export(dirname(__DIR__, 2) . '/vendor/autoload.php', true);
        file_put_contents($script, "<?php use Lurcher\\Lurcher; require $autoload; $code");
        $parameters = '';
        foreach (['REQUEST_METHOD' => 'GET', 'SCRIPT_FILENAME' => $script] as $name => $value) {
            $parameters .= pack('CN', strlen($name), strlen($value) | 1 << 31) . $name . $value;
        }
        $socket = $this->connect();
        foreach ([[1, pack('nx6', 1)], [4, $parameters], [4, ''], [5, '']] as [$type, $content]) {
            fwrite($socket, pack('CCnnx2', 1, $type, 1, strlen($content)) . $content);
        }
        $records = stream_get_contents($socket);
        $response = '';
        for ($at = 0; $at < strlen($records); $at += 8 + $length + $padding) {
            [$type, $length, $padding] = array_values(unpack('x/Ctype/x2/nlength/Cpadding', $records, $at));
            $response .= $type === 6 ? substr($records, $at + 8, $length) : '';
        }
        return explode("\r\n\r\n", $response, 2)[1] ?? throw new RuntimeException("no response: {$this->errors()}");
    }

    public function errors(): string
    {
        return file_get_contents("$this->directory/errors.log");
    }

    public function __destruct()
    {
        $this->process->stop(SIGTERM);
    }

    /** @return resource */
    private function connect()
    {
        for ($deadline = time() + 60; time() < $deadline; usleep(10_000)) {
            if ($socket = @stream_socket_client("unix://$this->directory/fpm.socket")) {
                return $socket;
            }
        }
        throw new RuntimeException("PHP-FPM did not start: {$this->process->errors()}");
    }
}

<?php

declare(strict_types=1);

namespace Lurcher\Tests\Driver;

use LogicException;
use Lurcher\Exception\LurcherException;
use Lurcher\Internal\Decode;
use Lurcher\Internal\Encode;
use Lurcher\Internal\Reader;
use Lurcher\Lurcher;
use Lurcher\ReceivedMessage;
use Throwable;

/** Performs the commands of the shared vectors' runner. */
final class Driver
{
    /** @var array<string, object> */
    private array $objects = [];

    /** @var array<string, ReceivedMessage> */
    private array $last = [];

    public function answer(array $command): array
    {
        $plain = $command['plain'] ?? false;
        try {
            return ['ok' => $this->perform($command, new FromJson($plain), new ToJson($plain))];
        } catch (LurcherException $failure) {
            return ['error' => (new ToJson(false))->value('Error', $failure)];
        } catch (Throwable $failure) {
            return ['unknown' => (string) $failure];
        }
    }

    private function perform(array $command, FromJson $from, ToJson $to): mixed
    {
        $on = $command['on'] ?? null;
        $timeout = isset($command['timeout_ms']) ? ['timeout' => $command['timeout_ms'] / 1000] : [];
        switch ($command['op']) {
            case 'call':
                return $this->call($command, $timeout, $from, $to);
            case 'next':
                $message = $this->objects[$on]->messages(...$timeout)->current();
                return $message === null ? null : $to->value('ReceivedMessage', $this->last[$on] = $message);
            case 'next_batch':
                $batch = $this->objects[$on]->batches(...$timeout)->current();
                if ($batch !== null) {
                    $this->last[$on] = end($batch);
                }
                return $to->value(['option', ['list', 'ReceivedMessage']], $batch);
            case 'commit_message':
                return $this->objects[$on]->commit($this->last[$on], ...$timeout);
            case 'encode':
                return bin2hex(self::encode($command['type'], $command['value'], $from));
            case 'decode':
                $decode = [Decode::class, lcfirst($command['type'])];
                return $to->value($command['type'], $decode(new Reader(hex2bin($command['bytes']))));
            default:
                throw new LogicException("there is no command {$command['op']}");
        }
    }

    private function call(array $command, array $arguments, FromJson $from, ToJson $to): mixed
    {
        $target = isset($command['on']) ? $this->objects[$command['on']] : null;
        $owner = $target === null ? '' : substr($target::class, strlen('Lurcher\\')) . '.';
        [$parameters, $returns] = Schema::METHODS[$owner . $command['method']];
        foreach ($command['args'] as $name => $json) {
            $type = $parameters[$name];
            $arguments += in_array($type, Schema::SPREAD, true)
                ? $from->fields(Schema::RECORDS[$type], $json ?? [])
                : [FromJson::camel($name) => $from->value($type, $json)];
        }
        $arguments += $returns === 'Processor' ? ['handler' => new Handler()] : [];
        $result = [$target ?? Lurcher::class, FromJson::camel($command['method'])](...$arguments);
        if (is_string($returns) && isset(Schema::METHODS["$returns.close"])) {
            $this->objects[$command['as']] = $result;
            return null;
        }
        return $returns === null ? $result : $to->value($returns, $result);
    }

    private static function encode(string $type, mixed $json, FromJson $from): string
    {
        $encode = [Encode::class, lcfirst($type)];
        return is_callable($encode)
            ? $encode($from->value($type, $json), 'value')
            : [Encode::class, lcfirst($type) . 'Fields'](...$from->fields(Schema::RECORDS[$type], $json));
    }
}

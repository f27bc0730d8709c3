<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Internal;

use DateInterval;
use DateTimeInterface;
use Lurcher\Commit;
use Lurcher\Compression;
use Lurcher\Durability;
use Lurcher\Exception\LurcherInvalidArgumentException;
use Lurcher\Header;
use Lurcher\HeaderValue;
use Lurcher\HeaderValue\BoolValue;
use Lurcher\HeaderValue\F32Value;
use Lurcher\HeaderValue\F64Value;
use Lurcher\HeaderValue\I128Value;
use Lurcher\HeaderValue\I16Value;
use Lurcher\HeaderValue\I32Value;
use Lurcher\HeaderValue\I64Value;
use Lurcher\HeaderValue\I8Value;
use Lurcher\HeaderValue\OtherValue;
use Lurcher\HeaderValue\RawValue;
use Lurcher\HeaderValue\StringValue;
use Lurcher\HeaderValue\U128Value;
use Lurcher\HeaderValue\U16Value;
use Lurcher\HeaderValue\U32Value;
use Lurcher\HeaderValue\U64Value;
use Lurcher\HeaderValue\U8Value;
use Lurcher\Message;
use Lurcher\MessageId;
use Lurcher\OnExhausted;
use Lurcher\OnUnknown;
use Lurcher\OptionScope;
use Lurcher\Permissions;
use Lurcher\Position;
use Lurcher\ProcessingOrder;
use Lurcher\ProgressMode;
use Lurcher\ResizePolicy;
use Lurcher\SnapshotCompression;
use Lurcher\SnapshotPart;
use Lurcher\StreamPermissions;
use Lurcher\TopicPermissions;
use Lurcher\UserStatus;
use SensitiveParameter;

/**
 * Encodes what an application gives.
 *
 * @internal
 */
final class Encode
{
    public static function offsetOptionsFields(
        ?string $group = null,
        ?string $name = null,
        ?string $externalGroup = null,
    ): string {
        return ($group === null ? "\0" : "\1" . Write::string($group, 'group'))
            . ($name === null ? "\0" : "\1" . Write::string($name, 'name'))
            . ($externalGroup === null ? "\0" : "\1" . Write::string($externalGroup, 'externalGroup'));
    }

    /** @param list<StreamPermissions> $streams */
    public static function permissionsFields(
        bool $manageServers = false,
        bool $readServers = false,
        bool $manageUsers = false,
        bool $readUsers = false,
        bool $manageStreams = false,
        bool $readStreams = false,
        bool $manageTopics = false,
        bool $readTopics = false,
        bool $pollMessages = false,
        bool $sendMessages = false,
        array $streams = [],
    ): string {
        return ($manageServers ? "\1" : "\0")
            . ($readServers ? "\1" : "\0")
            . ($manageUsers ? "\1" : "\0")
            . ($readUsers ? "\1" : "\0")
            . ($manageStreams ? "\1" : "\0")
            . ($readStreams ? "\1" : "\0")
            . ($manageTopics ? "\1" : "\0")
            . ($readTopics ? "\1" : "\0")
            . ($pollMessages ? "\1" : "\0")
            . ($sendMessages ? "\1" : "\0")
            . Write::each($streams, static fn (StreamPermissions $item): string => Encode::streamPermissions($item));
    }

    public static function permissions(Permissions $value): string
    {
        return self::permissionsFields(
            $value->manageServers,
            $value->readServers,
            $value->manageUsers,
            $value->readUsers,
            $value->manageStreams,
            $value->readStreams,
            $value->manageTopics,
            $value->readTopics,
            $value->pollMessages,
            $value->sendMessages,
            $value->streams,
        );
    }

    /** @param list<TopicPermissions> $topics */
    public static function streamPermissionsFields(
        int $streamId,
        bool $manageStream = false,
        bool $readStream = false,
        bool $manageTopics = false,
        bool $readTopics = false,
        bool $pollMessages = false,
        bool $sendMessages = false,
        array $topics = [],
    ): string {
        return Write::unsigned($streamId, 32, 'streamId')
            . ($manageStream ? "\1" : "\0")
            . ($readStream ? "\1" : "\0")
            . ($manageTopics ? "\1" : "\0")
            . ($readTopics ? "\1" : "\0")
            . ($pollMessages ? "\1" : "\0")
            . ($sendMessages ? "\1" : "\0")
            . Write::each($topics, static fn (TopicPermissions $item): string => Encode::topicPermissions($item));
    }

    public static function streamPermissions(StreamPermissions $value): string
    {
        return self::streamPermissionsFields(
            $value->streamId,
            $value->manageStream,
            $value->readStream,
            $value->manageTopics,
            $value->readTopics,
            $value->pollMessages,
            $value->sendMessages,
            $value->topics,
        );
    }

    public static function topicPermissionsFields(
        int $topicId,
        bool $manageTopic = false,
        bool $readTopic = false,
        bool $pollMessages = false,
        bool $sendMessages = false,
    ): string {
        return Write::unsigned($topicId, 32, 'topicId')
            . ($manageTopic ? "\1" : "\0")
            . ($readTopic ? "\1" : "\0")
            . ($pollMessages ? "\1" : "\0")
            . ($sendMessages ? "\1" : "\0");
    }

    public static function topicPermissions(TopicPermissions $value): string
    {
        return self::topicPermissionsFields(
            $value->topicId,
            $value->manageTopic,
            $value->readTopic,
            $value->pollMessages,
            $value->sendMessages,
        );
    }

    /** @param DateTimeInterface|Position|array<int, int>|int|null $start */
    public static function pollOptionsFields(
        DateTimeInterface|Position|array|int|null $start = null,
        ?int $count = null,
    ): string {
        return ($start === null ? "\0" : "\1" . Encode::position($start, 'start'))
            . ($count === null ? "\0" : "\1" . Write::unsigned($count, 32, 'count'));
    }

    /** @param list<SnapshotPart> $parts */
    public static function snapshotOptionsFields(array $parts = [], ?SnapshotCompression $compression = null): string
    {
        return Write::each($parts, static fn (SnapshotPart $item): string => Encode::snapshotPart($item))
            . ($compression === null ? "\0" : "\1" . Encode::snapshotCompression($compression));
    }

    public static function tokenOptionsFields(DateInterval|float|int|null $expiry = null): string
    {
        return $expiry === null ? "\0" : "\1" . Write::duration($expiry, 'expiry');
    }

    /** @param array<string, string> $other */
    public static function topicOptionsFields(
        ?int $partitions = null,
        Durability|string|null $durability = null,
        Durability|string|null $consumerOffsetDurability = null,
        ?int $segmentSize = null,
        ?int $messagesRequiredToSave = null,
        ?int $sizeOfMessagesRequiredToSave = null,
        ?bool $preallocateSegments = null,
        DateInterval|float|int|null $messageExpiry = null,
        ?int $maxTopicSize = null,
        Compression|string|null $compressionAlgorithm = null,
        ?int $replicationFactor = null,
        ResizePolicy|string|null $partitionResizePolicy = null,
        array $other = [],
    ): string {
        return ($partitions === null ? "\0" : "\1" . Write::unsigned($partitions, 32, 'partitions'))
            . ($durability === null ? "\0" : "\1" . Encode::durability($durability, 'durability'))
            . (
                $consumerOffsetDurability === null
                    ? "\0"
                    : "\1" . Encode::durability($consumerOffsetDurability, 'consumerOffsetDurability')
            )
            . ($segmentSize === null ? "\0" : "\1" . Write::unsigned($segmentSize, 64, 'segmentSize'))
            . (
                $messagesRequiredToSave === null
                    ? "\0"
                    : "\1" . Write::unsigned($messagesRequiredToSave, 32, 'messagesRequiredToSave')
            )
            . (
                $sizeOfMessagesRequiredToSave === null
                    ? "\0"
                    : "\1" . Write::unsigned($sizeOfMessagesRequiredToSave, 64, 'sizeOfMessagesRequiredToSave')
            )
            . ($preallocateSegments === null ? "\0" : "\1" . ($preallocateSegments ? "\1" : "\0"))
            . ($messageExpiry === null ? "\0" : "\1" . Write::duration($messageExpiry, 'messageExpiry'))
            . ($maxTopicSize === null ? "\0" : "\1" . Write::unsigned($maxTopicSize, 64, 'maxTopicSize'))
            . (
                $compressionAlgorithm === null
                    ? "\0"
                    : "\1" . Encode::compression($compressionAlgorithm, 'compressionAlgorithm')
            )
            . ($replicationFactor === null ? "\0" : "\1" . Write::unsigned($replicationFactor, 32, 'replicationFactor'))
            . (
                $partitionResizePolicy === null
                    ? "\0"
                    : "\1" . Encode::resizePolicy($partitionResizePolicy, 'partitionResizePolicy')
            )
            . Write::each(
                $other,
                static fn (string $item, int|string $key): string => Write::string((string) $key, 'other')
                    . Write::string($item, 'other'),
            );
    }

    /** @param array<string, string> $other */
    public static function updateTopicOptionsFields(
        ?string $name = null,
        DateInterval|float|int|null $messageExpiry = null,
        ?int $maxTopicSize = null,
        Compression|string|null $compressionAlgorithm = null,
        array $other = [],
    ): string {
        return ($name === null ? "\0" : "\1" . Write::string($name, 'name'))
            . ($messageExpiry === null ? "\0" : "\1" . Write::duration($messageExpiry, 'messageExpiry'))
            . ($maxTopicSize === null ? "\0" : "\1" . Write::unsigned($maxTopicSize, 64, 'maxTopicSize'))
            . (
                $compressionAlgorithm === null
                    ? "\0"
                    : "\1" . Encode::compression($compressionAlgorithm, 'compressionAlgorithm')
            )
            . Write::each(
                $other,
                static fn (string $item, int|string $key): string => Write::string((string) $key, 'other')
                    . Write::string($item, 'other'),
            );
    }

    public static function userOptionsFields(
        UserStatus|string|null $status = null,
        ?Permissions $permissions = null,
    ): string {
        return ($status === null ? "\0" : "\1" . Encode::userStatus($status, 'status'))
            . ($permissions === null ? "\0" : "\1" . Encode::permissions($permissions));
    }

    public static function updateUserOptionsFields(
        ?string $username = null,
        UserStatus|string|null $status = null,
    ): string {
        return ($username === null ? "\0" : "\1" . Write::string($username, 'username'))
            . ($status === null ? "\0" : "\1" . Encode::userStatus($status, 'status'));
    }

    public static function connectOptionsFields(
        DateInterval|float|int|null $timeout = null,
        ?bool $wait = null,
        ?string $username = null,
        #[SensitiveParameter] ?string $password = null,
        #[SensitiveParameter] ?string $token = null,
        ?string $tlsCaPem = null,
        ?string $tlsCaFile = null,
        ?string $tlsDomain = null,
        #[SensitiveParameter] ?string $encryptionKey = null,
    ): string {
        return ($timeout === null ? "\0" : "\1" . Write::duration($timeout, 'timeout'))
            . ($wait === null ? "\0" : "\1" . ($wait ? "\1" : "\0"))
            . ($username === null ? "\0" : "\1" . Write::string($username, 'username'))
            . ($password === null ? "\0" : "\1" . Write::string($password, 'password'))
            . ($token === null ? "\0" : "\1" . Write::string($token, 'token'))
            . ($tlsCaPem === null ? "\0" : "\1" . Write::string($tlsCaPem, 'tlsCaPem'))
            . ($tlsCaFile === null ? "\0" : "\1" . Write::string($tlsCaFile, 'tlsCaFile'))
            . ($tlsDomain === null ? "\0" : "\1" . Write::string($tlsDomain, 'tlsDomain'))
            . ($encryptionKey === null ? "\0" : "\1" . Write::bytes($encryptionKey));
    }

    /**
     * @param list<int> $partitions
     * @param DateTimeInterface|Position|array<int, int>|int|null $start
     */
    public static function consumerOptionsFields(
        ?string $group = null,
        ?string $name = null,
        array $partitions = [],
        DateTimeInterface|Position|array|int|null $start = null,
        ?Commit $commit = null,
        bool $stopAtEnd = false,
        ?int $batchSize = null,
        ?int $prefetchBytes = null,
        DateInterval|float|int|null $pollInterval = null,
    ): string {
        return ($group === null ? "\0" : "\1" . Write::string($group, 'group'))
            . ($name === null ? "\0" : "\1" . Write::string($name, 'name'))
            . Write::each($partitions, static fn (int $item): string => Write::unsigned($item, 32, 'partitions'))
            . ($start === null ? "\0" : "\1" . Encode::position($start, 'start'))
            . ($commit === null ? "\0" : "\1" . Encode::commit($commit))
            . ($stopAtEnd ? "\1" : "\0")
            . ($batchSize === null ? "\0" : "\1" . Write::unsigned($batchSize, 32, 'batchSize'))
            . ($prefetchBytes === null ? "\0" : "\1" . Write::unsigned($prefetchBytes, 64, 'prefetchBytes'))
            . ($pollInterval === null ? "\0" : "\1" . Write::duration($pollInterval, 'pollInterval'));
    }

    /** @param list<int> $partitions */
    public static function partitionOptionsFields(array $partitions = []): string
    {
        return Write::each($partitions, static fn (int $item): string => Write::unsigned($item, 32, 'partitions'));
    }

    public static function headerFields(HeaderValue $name, HeaderValue $value): string
    {
        return Encode::headerValue($name, 'name') . Encode::headerValue($value, 'value');
    }

    public static function header(Header $value): string
    {
        return self::headerFields($value->name, $value->value);
    }

    /** @param array<array-key, Header|HeaderValue|bool|float|int|string> $headers */
    public static function messageFields(
        string $payload,
        ?string $key = null,
        array $headers = [],
        MessageId|int|string|null $id = null,
        ?int $partition = null,
    ): string {
        return Write::bytes($payload)
            . ($key === null ? "\0" : "\1" . Write::bytes($key))
            . Headers::write($headers)
            . ($id === null ? "\0" : "\1" . Write::messageId($id))
            . ($partition === null ? "\0" : "\1" . Write::unsigned($partition, 32, 'partition'));
    }

    public static function message(Message|string $value): string
    {
        if (\is_string($value)) {
            return self::messageFields($value);
        }
        return self::messageFields($value->payload, $value->key, $value->headers, $value->id, $value->partition);
    }

    /** @param DateTimeInterface|Position|array<int, int>|int|null $start */
    public static function processorOptionsFields(
        ?string $group = null,
        ?ProcessingOrder $order = null,
        ?int $concurrency = null,
        ?int $batchSize = null,
        ?string $keyHeader = null,
        DateTimeInterface|Position|array|int|null $start = null,
        bool $stopAtEnd = false,
        ?int $maxAttempts = null,
        DateInterval|float|int|null $retryDelay = null,
        DateInterval|float|int|null $maxRetryDelay = null,
        ?OnExhausted $onExhausted = null,
        ?string $deadLetterTopic = null,
        ?string $deadLetterStream = null,
        bool $state = false,
        ?ProgressMode $progress = null,
        bool $acceptUnpersisted = false,
        DateInterval|float|int|null $saveInterval = null,
        ?int $window = null,
        ?int $bufferBytes = null,
        ?int $cacheBytes = null,
        DateInterval|float|int|null $unloadAfter = null,
        DateInterval|float|int|null $stallAfter = null,
        DateInterval|float|int|null $drainTimeout = null,
        DateInterval|float|int|null $stopTimeout = null,
        DateInterval|float|int|null $pollInterval = null,
    ): string {
        return ($group === null ? "\0" : "\1" . Write::string($group, 'group'))
            . ($order === null ? "\0" : "\1" . Encode::processingOrder($order))
            . ($concurrency === null ? "\0" : "\1" . Write::unsigned($concurrency, 32, 'concurrency'))
            . ($batchSize === null ? "\0" : "\1" . Write::unsigned($batchSize, 32, 'batchSize'))
            . ($keyHeader === null ? "\0" : "\1" . Write::string($keyHeader, 'keyHeader'))
            . ($start === null ? "\0" : "\1" . Encode::position($start, 'start'))
            . ($stopAtEnd ? "\1" : "\0")
            . ($maxAttempts === null ? "\0" : "\1" . Write::unsigned($maxAttempts, 32, 'maxAttempts'))
            . ($retryDelay === null ? "\0" : "\1" . Write::duration($retryDelay, 'retryDelay'))
            . ($maxRetryDelay === null ? "\0" : "\1" . Write::duration($maxRetryDelay, 'maxRetryDelay'))
            . ($onExhausted === null ? "\0" : "\1" . Encode::onExhausted($onExhausted))
            . ($deadLetterTopic === null ? "\0" : "\1" . Write::string($deadLetterTopic, 'deadLetterTopic'))
            . ($deadLetterStream === null ? "\0" : "\1" . Write::string($deadLetterStream, 'deadLetterStream'))
            . ($state ? "\1" : "\0")
            . ($progress === null ? "\0" : "\1" . Encode::progressMode($progress))
            . ($acceptUnpersisted ? "\1" : "\0")
            . ($saveInterval === null ? "\0" : "\1" . Write::duration($saveInterval, 'saveInterval'))
            . ($window === null ? "\0" : "\1" . Write::unsigned($window, 32, 'window'))
            . ($bufferBytes === null ? "\0" : "\1" . Write::unsigned($bufferBytes, 64, 'bufferBytes'))
            . ($cacheBytes === null ? "\0" : "\1" . Write::unsigned($cacheBytes, 64, 'cacheBytes'))
            . ($unloadAfter === null ? "\0" : "\1" . Write::duration($unloadAfter, 'unloadAfter'))
            . ($stallAfter === null ? "\0" : "\1" . Write::duration($stallAfter, 'stallAfter'))
            . ($drainTimeout === null ? "\0" : "\1" . Write::duration($drainTimeout, 'drainTimeout'))
            . ($stopTimeout === null ? "\0" : "\1" . Write::duration($stopTimeout, 'stopTimeout'))
            . ($pollInterval === null ? "\0" : "\1" . Write::duration($pollInterval, 'pollInterval'));
    }

    public static function shutdownOptionsFields(bool $drain = false): string
    {
        return $drain ? "\1" : "\0";
    }

    public static function producerOptionsFields(
        Durability|string|null $requireDurability = null,
        DateInterval|float|int|null $deliveryTimeout = null,
        ?OnUnknown $onUnknown = null,
        ?int $bufferBytes = null,
        ?int $batchBytes = null,
        ?string $spoolDirectory = null,
        ?int $spoolBytes = null,
        Durability|string|null $spoolDurability = null,
    ): string {
        return ($requireDurability === null ? "\0" : "\1" . Encode::durability($requireDurability, 'requireDurability'))
            . ($deliveryTimeout === null ? "\0" : "\1" . Write::duration($deliveryTimeout, 'deliveryTimeout'))
            . ($onUnknown === null ? "\0" : "\1" . Encode::onUnknown($onUnknown))
            . ($bufferBytes === null ? "\0" : "\1" . Write::unsigned($bufferBytes, 64, 'bufferBytes'))
            . ($batchBytes === null ? "\0" : "\1" . Write::unsigned($batchBytes, 64, 'batchBytes'))
            . ($spoolDirectory === null ? "\0" : "\1" . Write::string($spoolDirectory, 'spoolDirectory'))
            . ($spoolBytes === null ? "\0" : "\1" . Write::unsigned($spoolBytes, 64, 'spoolBytes'))
            . ($spoolDurability === null ? "\0" : "\1" . Encode::durability($spoolDurability, 'spoolDurability'));
    }

    public static function optionScope(OptionScope $value): string
    {
        return match ($value) {
            OptionScope::Topic => "\x00",
            OptionScope::Stream => "\x01",
            OptionScope::User => "\x02",
        };
    }

    public static function snapshotPart(SnapshotPart $value): string
    {
        return match ($value) {
            SnapshotPart::FilesystemOverview => "\x00",
            SnapshotPart::ProcessList => "\x01",
            SnapshotPart::ResourceUsage => "\x02",
            SnapshotPart::Test => "\x03",
            SnapshotPart::ServerLogs => "\x04",
            SnapshotPart::ServerConfig => "\x05",
        };
    }

    public static function snapshotCompression(SnapshotCompression $value): string
    {
        return match ($value) {
            SnapshotCompression::Stored => "\x00",
            SnapshotCompression::Deflated => "\x01",
            SnapshotCompression::Bzip2 => "\x02",
            SnapshotCompression::Zstd => "\x03",
            SnapshotCompression::Lzma => "\x04",
            SnapshotCompression::Xz => "\x05",
        };
    }

    public static function compression(Compression|string $value, string $name): string
    {
        return match ($value) {
            Compression::None, 'none' => "\x00",
            Compression::Gzip, 'gzip' => "\x01",
            default => "\x02" . Write::string($value, $name),
        };
    }

    public static function resizePolicy(ResizePolicy|string $value, string $name): string
    {
        return match ($value) {
            ResizePolicy::Mutable, 'mutable' => "\x00",
            ResizePolicy::Fixed, 'fixed' => "\x01",
            default => "\x02" . Write::string($value, $name),
        };
    }

    public static function userStatus(UserStatus|string $value, string $name): string
    {
        return match ($value) {
            UserStatus::Active, 'active' => "\x00",
            UserStatus::Inactive, 'inactive' => "\x01",
            default => "\x02" . Write::string($value, $name),
        };
    }

    public static function commit(Commit $value): string
    {
        return match ($value) {
            Commit::Auto => "\x00",
            Commit::Manual => "\x01",
        };
    }

    public static function durability(Durability|string $value, string $name): string
    {
        return match ($value) {
            Durability::Replicated, 'replicated' => "\x00",
            Durability::Persisted, 'persisted' => "\x01",
            default => "\x02" . Write::string($value, $name),
        };
    }

    public static function identifier(int|string $value, string $name): string
    {
        return match (true) {
            \is_string($value) => "\x00" . Write::string($value, $name),
            default => "\x01" . Write::unsigned($value, 32, $name),
        };
    }

    public static function headerValue(HeaderValue $value, string $name): string
    {
        return match (true) {
            $value instanceof RawValue => "\x00" . Write::bytes($value->value),
            $value instanceof StringValue => "\x01" . Write::string($value->value, $name),
            $value instanceof BoolValue => "\x02" . ($value->value ? "\1" : "\0"),
            $value instanceof I8Value => "\x03" . Write::signed($value->value, 8, $name),
            $value instanceof I16Value => "\x04" . Write::signed($value->value, 16, $name),
            $value instanceof I32Value => "\x05" . Write::signed($value->value, 32, $name),
            $value instanceof I64Value => "\x06" . Write::signed($value->value, 64, $name),
            $value instanceof I128Value => "\x07" . Write::big($value->value, 128, true, $name),
            $value instanceof U8Value => "\x08" . Write::unsigned($value->value, 8, $name),
            $value instanceof U16Value => "\x09" . Write::unsigned($value->value, 16, $name),
            $value instanceof U32Value => "\x0a" . Write::unsigned($value->value, 32, $name),
            $value instanceof U64Value => "\x0b" . Write::big($value->value, 64, false, $name),
            $value instanceof U128Value => "\x0c" . Write::big($value->value, 128, false, $name),
            $value instanceof F32Value => "\x0d" . Write::f32($value->value, $name),
            $value instanceof F64Value => "\x0e" . pack('e', $value->value),
            $value instanceof OtherValue => "\x0f"
                . Write::unsigned($value->kind, 8, $name)
                . Write::bytes($value->bytes),
            default => throw new LurcherInvalidArgumentException("$name is of an unknown kind"),
        };
    }

    /** @param DateTimeInterface|Position|array<int, int>|int $value */
    public static function position(DateTimeInterface|Position|array|int $value, string $name): string
    {
        return match (true) {
            $value === Position::First => "\x00",
            $value === Position::End => "\x01",
            $value instanceof DateTimeInterface => "\x02" . Write::time($value, $name),
            \is_int($value) => "\x03" . Write::unsigned($value, 64, $name),
            default => "\x04"
                . Write::each(
                    $value,
                    static fn (int $item, int $key): string => Write::unsigned($key, 32, $name)
                        . Write::unsigned($item, 64, $name),
                ),
        };
    }

    public static function processingOrder(ProcessingOrder $value): string
    {
        return match ($value) {
            ProcessingOrder::Key => "\x00",
            ProcessingOrder::Partition => "\x01",
            ProcessingOrder::None => "\x02",
        };
    }

    public static function onExhausted(OnExhausted $value): string
    {
        return match ($value) {
            OnExhausted::Stop => "\x00",
            OnExhausted::Skip => "\x01",
            OnExhausted::DeadLetter => "\x02",
        };
    }

    public static function progressMode(ProgressMode $value): string
    {
        return match ($value) {
            ProgressMode::Offset => "\x00",
            ProgressMode::Log => "\x01",
        };
    }

    public static function onUnknown(OnUnknown $value): string
    {
        return match ($value) {
            OnUnknown::Resend => "\x00",
            OnUnknown::Fail => "\x01",
        };
    }
}

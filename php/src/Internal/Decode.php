<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher\Internal;

use Lurcher\BatchReceipt;
use Lurcher\ClientEvent;
use Lurcher\ClientEventKind;
use Lurcher\ClientInfo;
use Lurcher\CloseReport;
use Lurcher\ClusterInfo;
use Lurcher\Compression;
use Lurcher\Counters;
use Lurcher\Durability;
use Lurcher\ErrorKind;
use Lurcher\Exception\AlreadyExistsException;
use Lurcher\Exception\BufferFullException;
use Lurcher\Exception\ClosedException;
use Lurcher\Exception\ConflictException;
use Lurcher\Exception\DeliveryFailedException;
use Lurcher\Exception\FencedException;
use Lurcher\Exception\HandlerFailedException;
use Lurcher\Exception\InternalException;
use Lurcher\Exception\LurcherException;
use Lurcher\Exception\LurcherInvalidArgumentException;
use Lurcher\Exception\NotFoundException;
use Lurcher\Exception\OutcomeUnknownException;
use Lurcher\Exception\PermissionDeniedException;
use Lurcher\Exception\ProtocolException;
use Lurcher\Exception\StorageException;
use Lurcher\Exception\TimeoutException;
use Lurcher\Exception\UnauthenticatedException;
use Lurcher\Exception\UnavailableException;
use Lurcher\Exception\UnsupportedException;
use Lurcher\GroupInfo;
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
use Lurcher\KeyTimer;
use Lurcher\Latency;
use Lurcher\MemberInfo;
use Lurcher\MembershipInfo;
use Lurcher\Message;
use Lurcher\Metrics;
use Lurcher\NodeInfo;
use Lurcher\NodeRole;
use Lurcher\NodeStatus;
use Lurcher\OffsetRange;
use Lurcher\OptionInfo;
use Lurcher\Outcome;
use Lurcher\PartitionInfo;
use Lurcher\PartitionLag;
use Lurcher\PartitionMetrics;
use Lurcher\PartitionProgress;
use Lurcher\Permissions;
use Lurcher\ProcessorEvent;
use Lurcher\ProcessorEventKind;
use Lurcher\ProcessorPhase;
use Lurcher\ProcessorStatus;
use Lurcher\Receipt;
use Lurcher\ReceivedMessage;
use Lurcher\RejectedMessage;
use Lurcher\ResizePolicy;
use Lurcher\ServerInfo;
use Lurcher\SpoolStatus;
use Lurcher\Stats;
use Lurcher\StreamInfo;
use Lurcher\StreamPermissions;
use Lurcher\TokenInfo;
use Lurcher\TopicInfo;
use Lurcher\TopicMetrics;
use Lurcher\TopicPermissions;
use Lurcher\Transport;
use Lurcher\Undelivered;
use Lurcher\UserInfo;
use Lurcher\UserStatus;

/**
 * Decodes what an application gets.
 *
 * @internal
 */
final class Decode
{
    public static function clientInfo(Reader $reader): ClientInfo
    {
        return new ClientInfo(
            $reader->unsigned(),
            $reader->bool() ? $reader->unsigned() : null,
            Decode::transport($reader),
            $reader->bytes(),
            $reader->unsigned(),
        );
    }

    public static function membershipInfo(Reader $reader): MembershipInfo
    {
        return new MembershipInfo($reader->unsigned(), $reader->unsigned(), $reader->unsigned());
    }

    public static function groupInfo(Reader $reader): GroupInfo
    {
        return new GroupInfo($reader->unsigned(), $reader->bytes(), $reader->unsigned(), $reader->unsigned());
    }

    public static function memberInfo(Reader $reader): MemberInfo
    {
        return new MemberInfo(
            $reader->unsigned(),
            $reader->list(static fn (Reader $reader): int => $reader->unsigned()),
        );
    }

    public static function partitionLag(Reader $reader): PartitionLag
    {
        return new PartitionLag(
            $reader->unsigned(),
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            $reader->unsigned(),
        );
    }

    public static function permissions(Reader $reader): Permissions
    {
        return new Permissions(
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->list(Decode::streamPermissions(...)),
        );
    }

    public static function streamPermissions(Reader $reader): StreamPermissions
    {
        return new StreamPermissions(
            $reader->unsigned(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->list(Decode::topicPermissions(...)),
        );
    }

    public static function topicPermissions(Reader $reader): TopicPermissions
    {
        return new TopicPermissions(
            $reader->unsigned(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
        );
    }

    public static function serverInfo(Reader $reader): ServerInfo
    {
        return new ServerInfo(
            $reader->bytes(),
            $reader->bytes(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
        );
    }

    public static function nodeInfo(Reader $reader): NodeInfo
    {
        return new NodeInfo(
            $reader->bytes(),
            $reader->bytes(),
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            Decode::nodeRole($reader),
            Decode::nodeStatus($reader),
        );
    }

    public static function clusterInfo(Reader $reader): ClusterInfo
    {
        return new ClusterInfo($reader->bytes(), $reader->list(Decode::nodeInfo(...)));
    }

    public static function optionInfo(Reader $reader): OptionInfo
    {
        return new OptionInfo(
            $reader->bytes(),
            $reader->bool() ? $reader->bytes() : null,
            $reader->bool() ? $reader->bool() : null,
            $reader->bytes(),
        );
    }

    public static function stats(Reader $reader): Stats
    {
        return new Stats(
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->bytes(),
            $reader->unsigned(),
            $reader->time(),
            $reader->duration(),
            $reader->float(4),
            $reader->float(4),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bytes(),
            $reader->bytes(),
            $reader->bytes(),
            $reader->bytes(),
        );
    }

    public static function streamInfo(Reader $reader): StreamInfo
    {
        return new StreamInfo(
            $reader->unsigned(),
            $reader->bytes(),
            $reader->time(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
        );
    }

    public static function tokenInfo(Reader $reader): TokenInfo
    {
        return new TokenInfo($reader->bytes(), $reader->bool() ? $reader->time() : null);
    }

    public static function topicInfo(Reader $reader): TopicInfo
    {
        return new TopicInfo(
            $reader->unsigned(),
            $reader->bytes(),
            $reader->time(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            Decode::durability($reader),
            Decode::durability($reader),
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->bool() : null,
            $reader->bool() ? $reader->duration() : null,
            $reader->bool() ? $reader->unsigned() : null,
            Decode::compression($reader),
            $reader->bool() ? $reader->unsigned() : null,
            Decode::resizePolicy($reader),
            $reader->map(
                static fn (Reader $reader): string => $reader->bytes(),
                static fn (Reader $reader): string => $reader->bytes(),
            ),
        );
    }

    public static function partitionInfo(Reader $reader): PartitionInfo
    {
        return new PartitionInfo(
            $reader->unsigned(),
            $reader->time(),
            $reader->bool() ? $reader->unsigned() : null,
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
        );
    }

    public static function userInfo(Reader $reader): UserInfo
    {
        return new UserInfo($reader->unsigned(), $reader->bytes(), $reader->time(), Decode::userStatus($reader));
    }

    public static function undelivered(Reader $reader): Undelivered
    {
        return new Undelivered(
            Decode::message($reader),
            $reader->bool() ? $reader->unsigned() : null,
            Decode::outcome($reader),
            Decode::errorKind($reader),
        );
    }

    public static function error(Reader $reader): LurcherException
    {
        $kind = Decode::errorKind($reader);
        $message = $reader->bytes();
        $serverCode = $reader->bool() ? $reader->unsigned() : null;
        $retryable = $reader->bool();
        $undelivered = $reader->list(Decode::undelivered(...));
        $details = [$message, null, $serverCode, $retryable, $undelivered];
        return match ($kind) {
            ErrorKind::NotFound => new NotFoundException(...$details),
            ErrorKind::AlreadyExists => new AlreadyExistsException(...$details),
            ErrorKind::Conflict => new ConflictException(...$details),
            ErrorKind::InvalidArgument => new LurcherInvalidArgumentException(...$details),
            ErrorKind::Unauthenticated => new UnauthenticatedException(...$details),
            ErrorKind::PermissionDenied => new PermissionDeniedException(...$details),
            ErrorKind::Unsupported => new UnsupportedException(...$details),
            ErrorKind::Timeout => new TimeoutException(...$details),
            ErrorKind::Unavailable => new UnavailableException(...$details),
            ErrorKind::OutcomeUnknown => new OutcomeUnknownException(...$details),
            ErrorKind::DeliveryFailed => new DeliveryFailedException(...$details),
            ErrorKind::BufferFull => new BufferFullException(...$details),
            ErrorKind::Fenced => new FencedException(...$details),
            ErrorKind::Closed => new ClosedException(...$details),
            ErrorKind::Protocol => new ProtocolException(...$details),
            ErrorKind::Storage => new StorageException(...$details),
            ErrorKind::Internal => new InternalException(...$details),
            ErrorKind::HandlerFailed => new HandlerFailedException(...$details),
        };
    }

    public static function header(Reader $reader): Header
    {
        return new Header(Decode::headerValue($reader), Decode::headerValue($reader));
    }

    public static function message(Reader $reader): Message
    {
        return new Message(
            $reader->bytes(),
            $reader->bool() ? $reader->bytes() : null,
            $reader->list(Decode::header(...)),
            $reader->bool() ? $reader->messageId() : null,
            $reader->bool() ? $reader->unsigned() : null,
        );
    }

    public static function receivedMessage(Reader $reader): ReceivedMessage
    {
        return new ReceivedMessage(
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->messageId(),
            $reader->time(),
            $reader->time(),
            $reader->bool() ? $reader->bytes() : null,
            $reader->bytes(),
            $reader->list(Decode::header(...)),
            $reader->bool() ? $reader->bytes() : null,
        );
    }

    public static function clientEvent(Reader $reader): ClientEvent
    {
        return new ClientEvent(
            Decode::clientEventKind($reader),
            $reader->time(),
            $reader->bytes(),
            $reader->bool() ? $reader->bytes() : null,
            $reader->bool() ? $reader->bytes() : null,
            $reader->bool() ? $reader->bytes() : null,
            $reader->bool() ? $reader->bytes() : null,
            $reader->list(static fn (Reader $reader): int => $reader->unsigned()),
        );
    }

    public static function metrics(Reader $reader): Metrics
    {
        return new Metrics(
            $reader->bool(),
            $reader->unsigned(),
            Decode::counters($reader),
            $reader->list(Decode::topicMetrics(...)),
        );
    }

    public static function topicMetrics(Reader $reader): TopicMetrics
    {
        return new TopicMetrics(
            $reader->bytes(),
            $reader->bytes(),
            Decode::counters($reader),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->bool() ? Decode::latency($reader) : null,
            $reader->list(Decode::partitionMetrics(...)),
        );
    }

    public static function partitionMetrics(Reader $reader): PartitionMetrics
    {
        return new PartitionMetrics(
            $reader->unsigned(),
            Decode::counters($reader),
            $reader->bool() ? $reader->unsigned() : null,
        );
    }

    public static function counters(Reader $reader): Counters
    {
        return new Counters(
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
        );
    }

    public static function latency(Reader $reader): Latency
    {
        return new Latency(
            $reader->unsigned(),
            $reader->duration(),
            $reader->duration(),
            $reader->duration(),
            $reader->duration(),
        );
    }

    public static function closeReport(Reader $reader): CloseReport
    {
        return new CloseReport(
            $reader->bool(),
            $reader->unsigned(),
            $reader->list(static fn (Reader $reader): int => $reader->unsigned()),
        );
    }

    public static function processorStatus(Reader $reader): ProcessorStatus
    {
        return new ProcessorStatus(
            Decode::processorPhase($reader),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->list(Decode::partitionProgress(...)),
        );
    }

    public static function partitionProgress(Reader $reader): PartitionProgress
    {
        return new PartitionProgress(
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->bool() ? $reader->unsigned() : null,
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->bool(),
            $reader->bool(),
            $reader->bool(),
        );
    }

    public static function processorEvent(Reader $reader): ProcessorEvent
    {
        return new ProcessorEvent(
            Decode::processorEventKind($reader),
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bytes(),
        );
    }

    public static function keyTimer(Reader $reader): KeyTimer
    {
        return new KeyTimer($reader->bytes(), $reader->time());
    }

    public static function receipt(Reader $reader): Receipt
    {
        return new Receipt(
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool() ? $reader->unsigned() : null,
            $reader->bool(),
        );
    }

    public static function offsetRange(Reader $reader): OffsetRange
    {
        return new OffsetRange($reader->unsigned(), $reader->bool() ? $reader->unsigned() : null, $reader->unsigned());
    }

    public static function batchReceipt(Reader $reader): BatchReceipt
    {
        return new BatchReceipt($reader->list(Decode::offsetRange(...)), $reader->bool());
    }

    public static function spoolStatus(Reader $reader): SpoolStatus
    {
        return new SpoolStatus(
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->unsigned(),
            $reader->bool() ? $reader->bytes() : null,
        );
    }

    public static function rejectedMessage(Reader $reader): RejectedMessage
    {
        return new RejectedMessage(
            $reader->unsigned(),
            Decode::message($reader),
            $reader->bytes(),
            $reader->bool() ? $reader->unsigned() : null,
        );
    }

    public static function transport(Reader $reader): Transport|string
    {
        return match ($reader->unsigned()) {
            0 => Transport::Tcp,
            1 => Transport::Quic,
            2 => Transport::Http,
            3 => Transport::Websocket,
            4 => $reader->bytes(),
            default => throw new InternalException('an unknown variant of Transport'),
        };
    }

    public static function nodeRole(Reader $reader): NodeRole|string
    {
        return match ($reader->unsigned()) {
            0 => NodeRole::Leader,
            1 => NodeRole::Follower,
            2 => $reader->bytes(),
            default => throw new InternalException('an unknown variant of NodeRole'),
        };
    }

    public static function nodeStatus(Reader $reader): NodeStatus|string
    {
        return match ($reader->unsigned()) {
            0 => NodeStatus::Healthy,
            1 => NodeStatus::Starting,
            2 => NodeStatus::Stopping,
            3 => NodeStatus::Unreachable,
            4 => NodeStatus::Maintenance,
            5 => $reader->bytes(),
            default => throw new InternalException('an unknown variant of NodeStatus'),
        };
    }

    public static function compression(Reader $reader): Compression|string
    {
        return match ($reader->unsigned()) {
            0 => Compression::None,
            1 => Compression::Gzip,
            2 => $reader->bytes(),
            default => throw new InternalException('an unknown variant of Compression'),
        };
    }

    public static function resizePolicy(Reader $reader): ResizePolicy|string
    {
        return match ($reader->unsigned()) {
            0 => ResizePolicy::Mutable,
            1 => ResizePolicy::Fixed,
            2 => $reader->bytes(),
            default => throw new InternalException('an unknown variant of ResizePolicy'),
        };
    }

    public static function userStatus(Reader $reader): UserStatus|string
    {
        return match ($reader->unsigned()) {
            0 => UserStatus::Active,
            1 => UserStatus::Inactive,
            2 => $reader->bytes(),
            default => throw new InternalException('an unknown variant of UserStatus'),
        };
    }

    public static function durability(Reader $reader): Durability|string
    {
        return match ($reader->unsigned()) {
            0 => Durability::Replicated,
            1 => Durability::Persisted,
            2 => $reader->bytes(),
            default => throw new InternalException('an unknown variant of Durability'),
        };
    }

    public static function errorKind(Reader $reader): ErrorKind
    {
        return match ($reader->unsigned()) {
            0 => ErrorKind::NotFound,
            1 => ErrorKind::AlreadyExists,
            2 => ErrorKind::Conflict,
            3 => ErrorKind::InvalidArgument,
            4 => ErrorKind::Unauthenticated,
            5 => ErrorKind::PermissionDenied,
            6 => ErrorKind::Unsupported,
            7 => ErrorKind::Timeout,
            8 => ErrorKind::Unavailable,
            9 => ErrorKind::OutcomeUnknown,
            10 => ErrorKind::DeliveryFailed,
            11 => ErrorKind::BufferFull,
            12 => ErrorKind::Fenced,
            13 => ErrorKind::Closed,
            14 => ErrorKind::Protocol,
            15 => ErrorKind::Storage,
            16 => ErrorKind::Internal,
            17 => ErrorKind::HandlerFailed,
            default => throw new InternalException('an unknown variant of ErrorKind'),
        };
    }

    public static function outcome(Reader $reader): Outcome
    {
        return match ($reader->unsigned()) {
            0 => Outcome::Failed,
            1 => Outcome::Unknown,
            default => throw new InternalException('an unknown variant of Outcome'),
        };
    }

    public static function headerValue(Reader $reader): HeaderValue
    {
        return match ($reader->unsigned()) {
            0 => new RawValue($reader->bytes()),
            1 => new StringValue($reader->bytes()),
            2 => new BoolValue($reader->bool()),
            3 => new I8Value($reader->i8()),
            4 => new I16Value($reader->signed()),
            5 => new I32Value($reader->signed()),
            6 => new I64Value($reader->signed()),
            7 => new I128Value($reader->big(true)),
            8 => new U8Value($reader->u8()),
            9 => new U16Value($reader->unsigned()),
            10 => new U32Value($reader->unsigned()),
            11 => new U64Value($reader->big(false)),
            12 => new U128Value($reader->big(false)),
            13 => new F32Value($reader->float(4)),
            14 => new F64Value($reader->float(8)),
            15 => new OtherValue($reader->u8(), $reader->bytes()),
            default => throw new InternalException('an unknown variant of HeaderValue'),
        };
    }

    public static function clientEventKind(Reader $reader): ClientEventKind|string
    {
        return match ($reader->unsigned()) {
            0 => ClientEventKind::Connected,
            1 => ClientEventKind::ConnectionLost,
            2 => ClientEventKind::LoggedInAgain,
            3 => ClientEventKind::GaveUp,
            4 => ClientEventKind::LeaderChanged,
            5 => ClientEventKind::PartitionsAssigned,
            6 => ClientEventKind::PartitionsRevoked,
            7 => ClientEventKind::SpoolBlocked,
            8 => ClientEventKind::SpoolRejected,
            9 => ClientEventKind::EventsDropped,
            10 => $reader->bytes(),
            default => throw new InternalException('an unknown variant of ClientEventKind'),
        };
    }

    public static function processorPhase(Reader $reader): ProcessorPhase
    {
        return match ($reader->unsigned()) {
            0 => ProcessorPhase::Running,
            1 => ProcessorPhase::Stopping,
            2 => ProcessorPhase::Stopped,
            default => throw new InternalException('an unknown variant of ProcessorPhase'),
        };
    }

    public static function processorEventKind(Reader $reader): ProcessorEventKind
    {
        return match ($reader->unsigned()) {
            0 => ProcessorEventKind::Assigned,
            1 => ProcessorEventKind::Recovered,
            2 => ProcessorEventKind::Draining,
            3 => ProcessorEventKind::Released,
            4 => ProcessorEventKind::Fenced,
            5 => ProcessorEventKind::Retrying,
            6 => ProcessorEventKind::Skipped,
            7 => ProcessorEventKind::DeadLettered,
            8 => ProcessorEventKind::Stalled,
            9 => ProcessorEventKind::Delayed,
            default => throw new InternalException('an unknown variant of ProcessorEventKind'),
        };
    }

    public static function plain(HeaderValue $value): HeaderValue|bool|float|int|string
    {
        return match (true) {
            $value instanceof RawValue => $value->value,
            $value instanceof StringValue => $value->value,
            $value instanceof BoolValue => $value->value,
            $value instanceof I8Value => $value->value,
            $value instanceof I16Value => $value->value,
            $value instanceof I32Value => $value->value,
            $value instanceof I64Value => $value->value,
            $value instanceof U8Value => $value->value,
            $value instanceof U16Value => $value->value,
            $value instanceof U32Value => $value->value,
            $value instanceof F32Value => $value->value,
            $value instanceof F64Value => $value->value,
            default => $value,
        };
    }
}

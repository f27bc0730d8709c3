<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;

/** A topic, with the options in effect. */
final readonly class TopicInfo
{
    /**
     * @param int $id The id that the server gave it within its stream.
     * @param string $name Its name.
     * @param DateTimeImmutable $createdAt When it was created.
     * @param int $partitions How many partitions it has. They are numbered from 0.
     * @param int $messages How many messages it holds.
     * @param int $sizeBytes The size of those messages as stored.
     * @param Durability|string $durability When a message is acknowledged.
     * @param Durability|string $consumerOffsetDurability When a stored consumer offset is acknowledged.
     * @param int|null $segmentSize The size in bytes at which a partition starts a new file, if the server reports it.
     * @param int|null $messagesRequiredToSave
     *     How many messages a partition gathers in memory before it writes them, if the server reports it.
     * @param int|null $sizeOfMessagesRequiredToSave
     *     How many bytes a partition gathers in memory before it writes them, if the server reports it.
     * @param bool|null $preallocateSegments
     *     Whether each file takes its full size on the disk from the start, if the server reports it.
     * @param float|null $messageExpiry How long messages are kept, unless that is for ever.
     * @param int|null $maxTopicSize The size in bytes beyond which the oldest messages are deleted, if there is one.
     * @param Compression|string $compressionAlgorithm How messages are compressed.
     * @param int|null $replicationFactor How many nodes store each partition, if the server reports it.
     * @param ResizePolicy|string $partitionResizePolicy Whether the number of partitions may change.
     * @param array<string, string> $other
     *     The options that this client does not know, by their keys, with their values as text.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $id,
        public string $name,
        public DateTimeImmutable $createdAt,
        public int $partitions,
        public int $messages,
        public int $sizeBytes,
        public Durability|string $durability,
        public Durability|string $consumerOffsetDurability,
        public ?int $segmentSize,
        public ?int $messagesRequiredToSave,
        public ?int $sizeOfMessagesRequiredToSave,
        public ?bool $preallocateSegments,
        public ?float $messageExpiry,
        public ?int $maxTopicSize,
        public Compression|string $compressionAlgorithm,
        public ?int $replicationFactor,
        public ResizePolicy|string $partitionResizePolicy,
        public array $other,
    ) {
    }
}

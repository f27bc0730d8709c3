<?php

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

declare(strict_types=1);

namespace Lurcher;

use DateTimeImmutable;

/** What a server holds, and what its process uses. A figure that it does not keep is zero. */
final readonly class Stats
{
    /**
     * @param int $streams How many streams there are.
     * @param int $topics How many topics there are.
     * @param int $partitions How many partitions there are.
     * @param int $segments How many segments there are.
     * @param int $groups How many consumer groups there are.
     * @param int $clients How many clients are connected.
     * @param int $messages How many messages there are.
     * @param int $sizeBytes The size of those messages as stored.
     * @param string $serverVersion The server's version.
     * @param int $processId The id of its process.
     * @param DateTimeImmutable $startedAt When it started.
     * @param float $uptime How long it has run.
     * @param float $cpuUsage The share of a core that it uses, in per cent.
     * @param float $totalCpuUsage The share of the machine that all processes use, in per cent.
     * @param int $threads How many threads it has.
     * @param int $memoryBytes The memory that it uses.
     * @param int $totalMemoryBytes The machine's memory.
     * @param int $availableMemoryBytes The memory that the machine has left.
     * @param int $readBytes How much it has read from disks.
     * @param int $writtenBytes How much it has written to disks.
     * @param int $freeDiskBytes The room that is left on its disk.
     * @param int $totalDiskBytes The size of its disk.
     * @param int|null $openFiles How many files it has open, if it reports that.
     * @param int|null $openFilesLimit How many files it may have open, if it reports that.
     * @param string $hostname The name of the machine.
     * @param string $osName The name of the operating system.
     * @param string $osVersion The version of the operating system.
     * @param string $kernelVersion The version of its kernel.
     * @internal A later version may add parameters.
     */
    public function __construct(
        public int $streams,
        public int $topics,
        public int $partitions,
        public int $segments,
        public int $groups,
        public int $clients,
        public int $messages,
        public int $sizeBytes,
        public string $serverVersion,
        public int $processId,
        public DateTimeImmutable $startedAt,
        public float $uptime,
        public float $cpuUsage,
        public float $totalCpuUsage,
        public int $threads,
        public int $memoryBytes,
        public int $totalMemoryBytes,
        public int $availableMemoryBytes,
        public int $readBytes,
        public int $writtenBytes,
        public int $freeDiskBytes,
        public int $totalDiskBytes,
        public ?int $openFiles,
        public ?int $openFilesLimit,
        public string $hostname,
        public string $osName,
        public string $osVersion,
        public string $kernelVersion,
    ) {
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What a server holds, and what its process uses. A figure that it does not keep is zero.</summary>
public sealed partial record Stats
{
    internal Stats()
    {
    }

    /// <summary>How many streams there are.</summary>
    public required uint Streams { get; init; }

    /// <summary>How many topics there are.</summary>
    public required uint Topics { get; init; }

    /// <summary>How many partitions there are.</summary>
    public required uint Partitions { get; init; }

    /// <summary>How many segments there are.</summary>
    public required uint Segments { get; init; }

    /// <summary>How many consumer groups there are.</summary>
    public required uint Groups { get; init; }

    /// <summary>How many clients are connected.</summary>
    public required uint Clients { get; init; }

    /// <summary>How many messages there are.</summary>
    public required ulong Messages { get; init; }

    /// <summary>The size of those messages as stored.</summary>
    public required ulong SizeBytes { get; init; }

    /// <summary>The server's version.</summary>
    public required string ServerVersion { get; init; }

    /// <summary>The id of its process.</summary>
    public required uint ProcessId { get; init; }

    /// <summary>When it started.</summary>
    public required DateTimeOffset StartedAt { get; init; }

    /// <summary>How long it has run.</summary>
    public required TimeSpan Uptime { get; init; }

    /// <summary>The share of a core that it uses, in per cent.</summary>
    public required float CpuUsage { get; init; }

    /// <summary>The share of the machine that all processes use, in per cent.</summary>
    public required float TotalCpuUsage { get; init; }

    /// <summary>How many threads it has.</summary>
    public required uint Threads { get; init; }

    /// <summary>The memory that it uses.</summary>
    public required ulong MemoryBytes { get; init; }

    /// <summary>The machine's memory.</summary>
    public required ulong TotalMemoryBytes { get; init; }

    /// <summary>The memory that the machine has left.</summary>
    public required ulong AvailableMemoryBytes { get; init; }

    /// <summary>How much it has read from disks.</summary>
    public required ulong ReadBytes { get; init; }

    /// <summary>How much it has written to disks.</summary>
    public required ulong WrittenBytes { get; init; }

    /// <summary>The room that is left on its disk.</summary>
    public required ulong FreeDiskBytes { get; init; }

    /// <summary>The size of its disk.</summary>
    public required ulong TotalDiskBytes { get; init; }

    /// <summary>How many files it has open, if it reports that.</summary>
    public required ulong? OpenFiles { get; init; }

    /// <summary>How many files it may have open, if it reports that.</summary>
    public required ulong? OpenFilesLimit { get; init; }

    /// <summary>The name of the machine.</summary>
    public required string Hostname { get; init; }

    /// <summary>The name of the operating system.</summary>
    public required string OsName { get; init; }

    /// <summary>The version of the operating system.</summary>
    public required string OsVersion { get; init; }

    /// <summary>The version of its kernel.</summary>
    public required string KernelVersion { get; init; }
}

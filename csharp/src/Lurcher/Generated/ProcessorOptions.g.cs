// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How to process.</summary>
public sealed partial record ProcessorOptions
{
    /// <summary>The consumer group to join, which is created if need be. It must be given.</summary>
    public string? Group { get; init; }

    /// <summary>Which messages are handled one after another. The default is those with the same key.</summary>
    public ProcessingOrder? Order { get; init; }

    /// <summary>The most calls of the handler at a time. The default is 16.</summary>
    public uint? Concurrency { get; init; }

    /// <summary>The most items in one call of a batch handler. The default is 100.</summary>
    public uint? BatchSize { get; init; }

    /// <summary>The header that holds a message's key, for messages of another client's producer.</summary>
    public string? KeyHeader { get; init; }

    /// <summary>Where to start in a partition with no saved progress. The default is the oldest message.</summary>
    public Position? Start { get; init; }

    /// <summary>Stops once the messages that were there when the processor opened are finished.</summary>
    public bool StopAtEnd { get; init; }

    /// <summary>How often an item is tried before it is exhausted. The default is no limit.</summary>
    public uint? MaxAttempts { get; init; }

    /// <summary>
    /// The pause before an item's second attempt. It doubles with each attempt. The default is 100 milliseconds.
    /// </summary>
    public TimeSpan? RetryDelay { get; init; }

    /// <summary>The longest pause between attempts. The default is 30 seconds.</summary>
    public TimeSpan? MaxRetryDelay { get; init; }

    /// <summary>
    /// What becomes of a rejected or exhausted item. The default is to stop, unless there is a dead-letter topic.
    /// </summary>
    public OnExhausted? OnExhausted { get; init; }

    /// <summary>The name of an existing topic for rejected and exhausted items.</summary>
    public string? DeadLetterTopic { get; init; }

    /// <summary>The name of the dead-letter topic's stream. The default is the input's.</summary>
    public string? DeadLetterStream { get; init; }

    /// <summary>Keeps state and timers for each key. A message with no key is then rejected.</summary>
    public bool State { get; init; }

    /// <summary>How progress is saved. The default is as an offset, or with state in the log.</summary>
    public ProgressMode? Progress { get; init; }

    /// <summary>
    /// Accepts a server that has no persisted topics, where a crash of the server can lose the newest checkpoints.
    /// </summary>
    public bool AcceptUnpersisted { get; init; }

    /// <summary>How often progress and state are saved. The default is 1 second.</summary>
    public TimeSpan? SaveInterval { get; init; }

    /// <summary>
    /// The most messages of a partition that are read and not covered by saved progress. The default is 10,000.
    /// </summary>
    public uint? Window { get; init; }

    /// <summary>Roughly the most bytes of unfinished messages to hold. The default is 64 MiB.</summary>
    public ulong? BufferBytes { get; init; }

    /// <summary>Roughly the most bytes of saved state to keep in memory. The default is 256 MiB.</summary>
    public ulong? CacheBytes { get; init; }

    /// <summary>How long a key's saved state stays in memory unused. The default is 10 minutes.</summary>
    public TimeSpan? UnloadAfter { get; init; }

    /// <summary>
    /// How long a partition may wait on one message before that is reported. The default is 60 seconds.
    /// </summary>
    public TimeSpan? StallAfter { get; init; }

    /// <summary>
    /// How long to keep working on a partition that another member is waiting for. The default and most is 20 seconds.
    /// </summary>
    public TimeSpan? DrainTimeout { get; init; }

    /// <summary>How long stopping may take, unless a call gives its own limit. The default is 30 seconds.</summary>
    public TimeSpan? StopTimeout { get; init; }

    /// <summary>The longest wait between polls of an idle partition. The default is 50 milliseconds.</summary>
    public TimeSpan? PollInterval { get; init; }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>The sorts of event. More may be added.</summary>
public enum ProcessorEventKind
{
    /// <summary>The processor gained a partition.</summary>
    Assigned = 0,

    /// <summary>A partition's checkpoints are read, and its messages are now handled.</summary>
    Recovered = 1,

    /// <summary>Another member is waiting for a partition, whose fetched messages are now being finished.</summary>
    Draining = 2,

    /// <summary>A partition was given up, with its messages finished or at the end of the time for that.</summary>
    Released = 3,

    /// <summary>A partition was taken away without a handover, or another member wrote to its checkpoints.</summary>
    Fenced = 4,

    /// <summary>An attempt failed, and the item will be tried again.</summary>
    Retrying = 5,

    /// <summary>A rejected or exhausted item was skipped.</summary>
    Skipped = 6,

    /// <summary>A rejected or exhausted item went to the dead-letter topic.</summary>
    DeadLettered = 7,

    /// <summary>A partition has been waiting on one message for a long time.</summary>
    Stalled = 8,

    /// <summary>
    /// An output, a dead letter or a checkpoint could not be written, or state could not be read. It is tried again.
    /// </summary>
    Delayed = 9,
}

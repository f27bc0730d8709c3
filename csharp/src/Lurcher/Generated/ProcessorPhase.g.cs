// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Where a processor is in its life.</summary>
public enum ProcessorPhase
{
    /// <summary>It hands out items, except of paused partitions.</summary>
    Running = 0,

    /// <summary>It waits for running items, and saves.</summary>
    Stopping = 1,

    /// <summary>It has ended.</summary>
    Stopped = 2,
}

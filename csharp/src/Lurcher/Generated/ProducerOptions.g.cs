// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How to produce.</summary>
public sealed partial record ProducerOptions
{
    /// <summary>
    /// Refuses to write to a topic with weaker durability, when the producer opens and whenever it reloads the topic.
    /// </summary>
    public Durability? RequireDurability { get; init; }

    /// <summary>
    /// How long an accepted message is retried. The default is 120 seconds. With a spool there is no limit, and this is
    /// only how long a flush waits.
    /// </summary>
    public TimeSpan? DeliveryTimeout { get; init; }

    /// <summary>What to do when a batch may or may not have been stored. The default is to resend.</summary>
    public OnUnknown? OnUnknown { get; init; }

    /// <summary>
    /// The most bytes of unacknowledged messages to hold. The default is 32 MiB. An empty buffer takes any one call.
    /// </summary>
    public ulong? BufferBytes { get; init; }

    /// <summary>
    /// The most bytes to put in one batch, up to 32 MiB. The default is 1.25 MiB, which holds 1,000 messages of 1 KiB.
    /// A larger message travels alone.
    /// </summary>
    public ulong? BatchBytes { get; init; }

    /// <summary>
    /// A directory in which to store every message first, so that it survives an outage of the server and a crash of
    /// this process. It is created if need be, and serves one topic and one producer at a time. The default is none.
    /// </summary>
    public string? SpoolDirectory { get; init; }

    /// <summary>The size at which the spool takes no more messages, from 64 KiB. The default is 1 GiB.</summary>
    public ulong? SpoolBytes { get; init; }

    /// <summary>
    /// When a message counts as spooled. The default is persisted: once it is synced to disk. With replicated, it is
    /// once the operating system has it, so a loss of power can cost the last second.
    /// </summary>
    public Durability? SpoolDurability { get; init; }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How to create a topic. The server chooses whatever is not set.</summary>
public sealed partial record TopicOptions
{
    /// <summary>The number of partitions, from 1 to 1,000. The default is 1.</summary>
    public uint? Partitions { get; init; }

    /// <summary>When a message is acknowledged. It cannot be changed later. Servers default to replicated.</summary>
    public Durability? Durability { get; init; }

    /// <summary>
    /// When a stored consumer offset is acknowledged. It cannot be changed later. Servers default to replicated.
    /// </summary>
    public Durability? ConsumerOffsetDurability { get; init; }

    /// <summary>
    /// The size in bytes at which a partition starts a new file: a multiple of 512, from 1 MiB to 1 GiB.
    /// </summary>
    public ulong? SegmentSize { get; init; }

    /// <summary>
    /// How many messages a partition gathers in memory before it writes them to its file, from 1 to 16,777,216.
    /// </summary>
    public uint? MessagesRequiredToSave { get; init; }

    /// <summary>How many bytes a partition gathers in memory before it writes them to its file, up to 1 GiB.</summary>
    public ulong? SizeOfMessagesRequiredToSave { get; init; }

    /// <summary>Whether each file takes its full size on the disk from the start.</summary>
    public bool? PreallocateSegments { get; init; }

    /// <summary>How long messages are kept. Servers default to keeping them for ever.</summary>
    public TimeSpan? MessageExpiry { get; init; }

    /// <summary>
    /// The size in bytes beyond which the oldest messages are deleted: at least one segment. Servers default to no
    /// limit.
    /// </summary>
    public ulong? MaxTopicSize { get; init; }

    /// <summary>How messages are compressed.</summary>
    public Compression? CompressionAlgorithm { get; init; }

    /// <summary>How many nodes store each partition. This needs Iggy 0.10.</summary>
    public uint? ReplicationFactor { get; init; }

    /// <summary>Whether the number of partitions may change. This needs Iggy 0.10.</summary>
    public ResizePolicy? PartitionResizePolicy { get; init; }

    /// <summary>Options that this client does not know, by their keys, with their values as text.</summary>
    public IReadOnlyDictionary<string, string> Other { get; init; } = new Dictionary<string, string>();

    /// <inheritdoc/>
    public bool Equals(TopicOptions? other) =>
        other is not null
        && Partitions == other.Partitions
        && Durability == other.Durability
        && ConsumerOffsetDurability == other.ConsumerOffsetDurability
        && SegmentSize == other.SegmentSize
        && MessagesRequiredToSave == other.MessagesRequiredToSave
        && SizeOfMessagesRequiredToSave == other.SizeOfMessagesRequiredToSave
        && PreallocateSegments == other.PreallocateSegments
        && MessageExpiry == other.MessageExpiry
        && MaxTopicSize == other.MaxTopicSize
        && CompressionAlgorithm == other.CompressionAlgorithm
        && ReplicationFactor == other.ReplicationFactor
        && PartitionResizePolicy == other.PartitionResizePolicy
        && Other.ToHashSet().SetEquals(other.Other);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(
        Partitions,
        Durability,
        ConsumerOffsetDurability,
        SegmentSize,
        MessagesRequiredToSave,
        SizeOfMessagesRequiredToSave,
        PreallocateSegments,
        MessageExpiry);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Partitions = {Partitions}");
        builder.Append($", Durability = {Durability}");
        builder.Append($", ConsumerOffsetDurability = {ConsumerOffsetDurability}");
        builder.Append($", SegmentSize = {SegmentSize}");
        builder.Append($", MessagesRequiredToSave = {MessagesRequiredToSave}");
        builder.Append($", SizeOfMessagesRequiredToSave = {SizeOfMessagesRequiredToSave}");
        builder.Append($", PreallocateSegments = {PreallocateSegments}");
        builder.Append($", MessageExpiry = {MessageExpiry}");
        builder.Append($", MaxTopicSize = {MaxTopicSize}");
        builder.Append($", CompressionAlgorithm = {CompressionAlgorithm}");
        builder.Append($", ReplicationFactor = {ReplicationFactor}");
        builder.Append($", PartitionResizePolicy = {PartitionResizePolicy}");
        builder.Append($", Other = {Printing.Show(Other)}");
        return true;
    }
}

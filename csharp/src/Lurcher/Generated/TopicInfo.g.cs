// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A topic, with the options in effect.</summary>
public sealed partial record TopicInfo
{
    internal TopicInfo()
    {
    }

    /// <summary>The id that the server gave it within its stream.</summary>
    public required uint Id { get; init; }

    /// <summary>Its name.</summary>
    public required string Name { get; init; }

    /// <summary>When it was created.</summary>
    public required DateTimeOffset CreatedAt { get; init; }

    /// <summary>How many partitions it has. They are numbered from 0.</summary>
    public required uint Partitions { get; init; }

    /// <summary>How many messages it holds.</summary>
    public required ulong Messages { get; init; }

    /// <summary>The size of those messages as stored.</summary>
    public required ulong SizeBytes { get; init; }

    /// <summary>When a message is acknowledged.</summary>
    public required Durability Durability { get; init; }

    /// <summary>When a stored consumer offset is acknowledged.</summary>
    public required Durability ConsumerOffsetDurability { get; init; }

    /// <summary>The size in bytes at which a partition starts a new file, if the server reports it.</summary>
    public required ulong? SegmentSize { get; init; }

    /// <summary>
    /// How many messages a partition gathers in memory before it writes them, if the server reports it.
    /// </summary>
    public required uint? MessagesRequiredToSave { get; init; }

    /// <summary>How many bytes a partition gathers in memory before it writes them, if the server reports it.</summary>
    public required ulong? SizeOfMessagesRequiredToSave { get; init; }

    /// <summary>Whether each file takes its full size on the disk from the start, if the server reports it.</summary>
    public required bool? PreallocateSegments { get; init; }

    /// <summary>How long messages are kept, unless that is for ever.</summary>
    public required TimeSpan? MessageExpiry { get; init; }

    /// <summary>The size in bytes beyond which the oldest messages are deleted, if there is one.</summary>
    public required ulong? MaxTopicSize { get; init; }

    /// <summary>How messages are compressed.</summary>
    public required Compression CompressionAlgorithm { get; init; }

    /// <summary>How many nodes store each partition, if the server reports it.</summary>
    public required uint? ReplicationFactor { get; init; }

    /// <summary>Whether the number of partitions may change.</summary>
    public required ResizePolicy PartitionResizePolicy { get; init; }

    /// <summary>The options that this client does not know, by their keys, with their values as text.</summary>
    public required IReadOnlyDictionary<string, string> Other { get; init; }

    /// <inheritdoc/>
    public bool Equals(TopicInfo? other) =>
        other is not null
        && Id == other.Id
        && Name == other.Name
        && CreatedAt == other.CreatedAt
        && Partitions == other.Partitions
        && Messages == other.Messages
        && SizeBytes == other.SizeBytes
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
        Id,
        Name,
        CreatedAt,
        Partitions,
        Messages,
        SizeBytes,
        Durability,
        ConsumerOffsetDurability);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Id = {Id}");
        builder.Append($", Name = {Name}");
        builder.Append($", CreatedAt = {CreatedAt}");
        builder.Append($", Partitions = {Partitions}");
        builder.Append($", Messages = {Messages}");
        builder.Append($", SizeBytes = {SizeBytes}");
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

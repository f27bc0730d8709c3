// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Something that happened to a client, or to what it opened. It never holds a secret.</summary>
public sealed partial record ClientEvent
{
    internal ClientEvent()
    {
    }

    /// <summary>What happened.</summary>
    public required ClientEventKind Kind { get; init; }

    /// <summary>When it happened.</summary>
    public required DateTimeOffset Time { get; init; }

    /// <summary>A sentence for people, which may change between releases.</summary>
    public required string Message { get; init; }

    /// <summary>The host and port of the node that it is about, if any.</summary>
    public required string? Node { get; init; }

    /// <summary>The stream that it is about, if any.</summary>
    public required string? Stream { get; init; }

    /// <summary>The topic that it is about, if any. A connection with a topic is a consumer's own.</summary>
    public required string? Topic { get; init; }

    /// <summary>The consumer group that it is about, if any.</summary>
    public required string? Group { get; init; }

    /// <summary>The partitions that it is about, in rising order.</summary>
    public required IReadOnlyList<uint> Partitions { get; init; }

    /// <inheritdoc/>
    public bool Equals(ClientEvent? other) =>
        other is not null
        && Kind == other.Kind
        && Time == other.Time
        && Message == other.Message
        && Node == other.Node
        && Stream == other.Stream
        && Topic == other.Topic
        && Group == other.Group
        && Partitions.SequenceEqual(other.Partitions);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(
        Kind,
        Time,
        Message,
        Node,
        Stream,
        Topic,
        Group,
        Partitions.Count);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Kind = {Kind}");
        builder.Append($", Time = {Time}");
        builder.Append($", Message = {Message}");
        builder.Append($", Node = {Node}");
        builder.Append($", Stream = {Stream}");
        builder.Append($", Topic = {Topic}");
        builder.Append($", Group = {Group}");
        builder.Append($", Partitions = {Printing.Show(Partitions)}");
        return true;
    }
}

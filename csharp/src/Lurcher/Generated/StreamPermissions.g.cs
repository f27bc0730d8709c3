// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What a user may do in one stream.</summary>
public sealed partial record StreamPermissions
{
    /// <summary>Creates a <see cref="StreamPermissions"/>.</summary>
    /// <param name="streamId">The id of the stream.</param>
    public StreamPermissions(uint streamId)
    {
        StreamId = streamId;
    }

    /// <summary>The id of the stream.</summary>
    public uint StreamId { get; init; }

    /// <summary>Everything in the stream.</summary>
    public bool ManageStream { get; init; }

    /// <summary>Reading the stream, with its topics and messages.</summary>
    public bool ReadStream { get; init; }

    /// <summary>Everything in its topics.</summary>
    public bool ManageTopics { get; init; }

    /// <summary>Reading its topics, with their messages and groups.</summary>
    public bool ReadTopics { get; init; }

    /// <summary>Reading the messages of its topics, and storing offsets.</summary>
    public bool PollMessages { get; init; }

    /// <summary>Sending to its topics.</summary>
    public bool SendMessages { get; init; }

    /// <summary>What is allowed in single topics besides.</summary>
    public IReadOnlyList<TopicPermissions> Topics { get; init; } = [];

    /// <inheritdoc/>
    public bool Equals(StreamPermissions? other) =>
        other is not null
        && StreamId == other.StreamId
        && ManageStream == other.ManageStream
        && ReadStream == other.ReadStream
        && ManageTopics == other.ManageTopics
        && ReadTopics == other.ReadTopics
        && PollMessages == other.PollMessages
        && SendMessages == other.SendMessages
        && Topics.SequenceEqual(other.Topics);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(
        StreamId,
        ManageStream,
        ReadStream,
        ManageTopics,
        ReadTopics,
        PollMessages,
        SendMessages,
        Topics.Count);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"StreamId = {StreamId}");
        builder.Append($", ManageStream = {ManageStream}");
        builder.Append($", ReadStream = {ReadStream}");
        builder.Append($", ManageTopics = {ManageTopics}");
        builder.Append($", ReadTopics = {ReadTopics}");
        builder.Append($", PollMessages = {PollMessages}");
        builder.Append($", SendMessages = {SendMessages}");
        builder.Append($", Topics = {Printing.Show(Topics)}");
        return true;
    }
}

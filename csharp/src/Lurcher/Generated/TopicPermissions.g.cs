// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What a user may do in one topic.</summary>
public sealed partial record TopicPermissions
{
    /// <summary>Creates a <see cref="TopicPermissions"/>.</summary>
    /// <param name="topicId">The id of the topic.</param>
    public TopicPermissions(uint topicId)
    {
        TopicId = topicId;
    }

    /// <summary>The id of the topic.</summary>
    public uint TopicId { get; init; }

    /// <summary>Everything in the topic.</summary>
    public bool ManageTopic { get; init; }

    /// <summary>Reading the topic, with its messages and groups. Producers and consumers need this to open.</summary>
    public bool ReadTopic { get; init; }

    /// <summary>Reading its messages, and storing offsets.</summary>
    public bool PollMessages { get; init; }

    /// <summary>Sending to it.</summary>
    public bool SendMessages { get; init; }
}

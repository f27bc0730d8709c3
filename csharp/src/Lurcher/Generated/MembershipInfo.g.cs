// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A consumer group that a client is a member of.</summary>
public sealed partial record MembershipInfo
{
    internal MembershipInfo()
    {
    }

    /// <summary>The id of the stream.</summary>
    public required uint StreamId { get; init; }

    /// <summary>The id of the topic.</summary>
    public required uint TopicId { get; init; }

    /// <summary>The id of the group.</summary>
    public required uint GroupId { get; init; }
}

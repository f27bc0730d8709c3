// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What a user may do everywhere, and in single streams. By default that is nothing.</summary>
public sealed partial record Permissions
{
    /// <summary>Managing the server, which includes reading about it.</summary>
    public bool ManageServers { get; init; }

    /// <summary>Reading the server's statistics and clients.</summary>
    public bool ReadServers { get; init; }

    /// <summary>Creating, changing and deleting users, which includes reading them.</summary>
    public bool ManageUsers { get; init; }

    /// <summary>Reading users.</summary>
    public bool ReadUsers { get; init; }

    /// <summary>Everything in every stream.</summary>
    public bool ManageStreams { get; init; }

    /// <summary>Reading every stream, with its topics and messages.</summary>
    public bool ReadStreams { get; init; }

    /// <summary>Everything in every topic.</summary>
    public bool ManageTopics { get; init; }

    /// <summary>Reading every topic, with its messages and groups.</summary>
    public bool ReadTopics { get; init; }

    /// <summary>Reading the messages of every topic, and storing offsets.</summary>
    public bool PollMessages { get; init; }

    /// <summary>Sending to every topic.</summary>
    public bool SendMessages { get; init; }

    /// <summary>What is allowed in single streams besides.</summary>
    public IReadOnlyList<StreamPermissions> Streams { get; init; } = [];

    /// <inheritdoc/>
    public bool Equals(Permissions? other) =>
        other is not null
        && ManageServers == other.ManageServers
        && ReadServers == other.ReadServers
        && ManageUsers == other.ManageUsers
        && ReadUsers == other.ReadUsers
        && ManageStreams == other.ManageStreams
        && ReadStreams == other.ReadStreams
        && ManageTopics == other.ManageTopics
        && ReadTopics == other.ReadTopics
        && PollMessages == other.PollMessages
        && SendMessages == other.SendMessages
        && Streams.SequenceEqual(other.Streams);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(
        ManageServers,
        ReadServers,
        ManageUsers,
        ReadUsers,
        ManageStreams,
        ReadStreams,
        ManageTopics,
        ReadTopics);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"ManageServers = {ManageServers}");
        builder.Append($", ReadServers = {ReadServers}");
        builder.Append($", ManageUsers = {ManageUsers}");
        builder.Append($", ReadUsers = {ReadUsers}");
        builder.Append($", ManageStreams = {ManageStreams}");
        builder.Append($", ReadStreams = {ReadStreams}");
        builder.Append($", ManageTopics = {ManageTopics}");
        builder.Append($", ReadTopics = {ReadTopics}");
        builder.Append($", PollMessages = {PollMessages}");
        builder.Append($", SendMessages = {SendMessages}");
        builder.Append($", Streams = {Printing.Show(Streams)}");
        return true;
    }
}

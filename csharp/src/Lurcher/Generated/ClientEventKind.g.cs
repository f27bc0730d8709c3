// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What happened to a client.</summary>
/// <remarks>A server may report a value that is not listed here.</remarks>
/// <param name="Name">The value as the server spells it.</param>
public readonly record struct ClientEventKind(string Name)
{
    /// <summary>The client logged in, on connecting or at a call to log in.</summary>
    public static ClientEventKind Connected { get; } = new("connected");

    /// <summary>A connection was lost, and is being opened again.</summary>
    public static ClientEventKind ConnectionLost { get; } = new("connection_lost");

    /// <summary>A connection that was lost is back.</summary>
    public static ClientEventKind LoggedInAgain { get; } = new("logged_in_again");

    /// <summary>
    /// The login was refused or the retries are used up. Nothing is tried until the next call to log in.
    /// </summary>
    public static ClientEventKind GaveUp { get; } = new("gave_up");

    /// <summary>Another node leads the cluster.</summary>
    public static ClientEventKind LeaderChanged { get; } = new("leader_changed");

    /// <summary>A consumer or processor gained partitions.</summary>
    public static ClientEventKind PartitionsAssigned { get; } = new("partitions_assigned");

    /// <summary>A consumer or processor lost partitions. It may still finish what it has fetched of them.</summary>
    public static ClientEventKind PartitionsRevoked { get; } = new("partitions_revoked");

    /// <summary>A spool cannot send or cannot write, and keeps trying.</summary>
    public static ClientEventKind SpoolBlocked { get; } = new("spool_blocked");

    /// <summary>A spool set messages aside that the server can never accept.</summary>
    public static ClientEventKind SpoolRejected { get; } = new("spool_rejected");

    /// <summary>Older events were dropped, because nobody asked for them in time.</summary>
    public static ClientEventKind EventsDropped { get; } = new("events_dropped");

    /// <summary>The value as the server spells it.</summary>
    public override string ToString() => Name;
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

using Lurcher.Interop;

namespace Lurcher;

/// <summary>
/// Reads one topic, in order for each partition, and fetches ahead. Each message is delivered at least once.
/// </summary>
/// <remarks>
/// Reading is for one reader at a time: overlapping reads are a conflict. A cancelled read consumes nothing.
/// </remarks>
public sealed partial class Consumer : IAsyncDisposable, IDisposable
{
    private readonly Handle _handle;

    internal Consumer(Handle handle) => _handle = handle;

    /// <summary>
    /// Marks every message read so far as handled, and waits until the server has stored the offsets.
    /// </summary>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CommitAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
    {
        return Calls.RunAsync(
            _handle,
            Operation.ConsumerCommit,
            Writer.Nothing,
            Reader.Nothing,
            timeout,
            cancellationToken);
    }

    /// <summary>
    /// Marks every message read so far as handled, and waits until the server has stored the offsets.
    /// </summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CommitAsync(CancellationToken cancellationToken) =>
        CommitAsync(timeout: null, cancellationToken);

    /// <summary>
    /// Marks one partition as handled up to and including an offset that was read, and waits until that is stored.
    /// </summary>
    /// <param name="partition">The partition.</param>
    /// <param name="offset">The offset.</param>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CommitThroughAsync(
        uint partition,
        ulong offset,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        return Calls.RunAsync(
            _handle,
            Operation.ConsumerCommitThrough,
            writer =>
            {
                writer.WriteU32(partition);
                writer.WriteU64(offset);
            },
            Reader.Nothing,
            timeout,
            cancellationToken);
    }

    /// <summary>
    /// Marks one partition as handled up to and including an offset that was read, and waits until that is stored.
    /// </summary>
    /// <param name="partition">The partition.</param>
    /// <param name="offset">The offset.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CommitThroughAsync(uint partition, ulong offset, CancellationToken cancellationToken) =>
        CommitThroughAsync(partition, offset, timeout: null, cancellationToken);

    /// <summary>Moves the reading of this consumer's partitions. It stores nothing by itself.</summary>
    /// <param name="position">The position.</param>
    /// <param name="options">The options, if any.</param>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task SeekAsync(
        Position position,
        PartitionOptions? options = null,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(position);
        return Calls.RunAsync(
            _handle,
            Operation.ConsumerSeek,
            writer =>
            {
                writer.WritePosition(position);
                writer.WritePartitionOptions(options ?? new());
            },
            Reader.Nothing,
            timeout,
            cancellationToken);
    }

    /// <summary>Moves the reading of this consumer's partitions. It stores nothing by itself.</summary>
    /// <param name="position">The position.</param>
    /// <param name="options">The options, if any.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task SeekAsync(Position position, PartitionOptions? options, CancellationToken cancellationToken) =>
        SeekAsync(position, options, timeout: null, cancellationToken);

    /// <summary>Moves the reading of this consumer's partitions. It stores nothing by itself.</summary>
    /// <param name="position">The position.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    [System.Runtime.CompilerServices.OverloadResolutionPriority(-1)]
    public Task SeekAsync(Position position, CancellationToken cancellationToken) =>
        SeekAsync(position, options: null, timeout: null, cancellationToken);

    /// <summary>Stops delivering from partitions until they are resumed. The consumer stays in its group.</summary>
    /// <param name="options">The options, if any.</param>
    public void Pause(PartitionOptions? options = null)
    {
        Calls.Run(
            _handle,
            Operation.ConsumerPause,
            writer => writer.WritePartitionOptions(options ?? new()),
            Reader.Nothing);
    }

    /// <summary>Delivers from paused partitions again, from where they stopped.</summary>
    /// <param name="options">The options, if any.</param>
    public void Resume(PartitionOptions? options = null)
    {
        Calls.Run(
            _handle,
            Operation.ConsumerResume,
            writer => writer.WritePartitionOptions(options ?? new()),
            Reader.Nothing);
    }

    /// <summary>Gives the partitions that this consumer reads now, in rising order.</summary>
    public IReadOnlyList<uint> Assignment()
    {
        return Calls.Run(
            _handle,
            Operation.ConsumerAssignment,
            Writer.Nothing,
            static reader => reader.ReadList(static reader => reader.ReadU32()));
    }

    /// <summary>
    /// Stores the offsets of handled messages, leaves the group and closes the consumer. Closing again does nothing.
    /// </summary>
    /// <remarks>
    /// Closing does not mark the last message read as handled, so a message whose handling failed comes again.
    /// </remarks>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CloseAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
    {
        return _handle.CloseAsync(Operation.ConsumerClose, timeout, cancellationToken);
    }

    /// <summary>
    /// Stores the offsets of handled messages, leaves the group and closes the consumer. Closing again does nothing.
    /// </summary>
    /// <remarks>
    /// Closing does not mark the last message read as handled, so a message whose handling failed comes again.
    /// </remarks>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CloseAsync(CancellationToken cancellationToken) =>
        CloseAsync(timeout: null, cancellationToken);

    /// <summary>
    /// Closes the consumer. A failure is logged and not thrown, so that it cannot hide another exception.
    /// </summary>
    /// <remarks>Call <c>CloseAsync</c> first to get that failure as an exception.</remarks>
    public ValueTask DisposeAsync() => _handle.DisposeAsync(Operation.ConsumerClose);

    /// <summary>Like <see cref="DisposeAsync"/>, but blocks the calling thread.</summary>
    public void Dispose() => _handle.Dispose(Operation.ConsumerClose);
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

using Lurcher.Interop;

namespace Lurcher;

/// <summary>
/// Sends messages to one topic, in order for each partition. It is safe to share, and concurrent sends share a batch.
/// </summary>
public sealed partial class Producer : IAsyncDisposable, IDisposable
{
    private readonly Handle _handle;

    internal Producer(Handle handle) => _handle = handle;

    /// <summary>Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.</summary>
    /// <remarks>
    /// If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
    /// written, its outcome is unknown.
    /// </remarks>
    /// <param name="message">The message.</param>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<Receipt> SendAsync(
        Message message,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(message);
        return Calls.RunAsync(
            _handle,
            Operation.ProducerSend,
            writer => writer.WriteMessage(message),
            static reader => reader.ReadReceipt(),
            timeout,
            cancellationToken);
    }

    /// <summary>Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.</summary>
    /// <remarks>
    /// If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
    /// written, its outcome is unknown.
    /// </remarks>
    /// <param name="message">The message.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<Receipt> SendAsync(Message message, CancellationToken cancellationToken) =>
        SendAsync(message, timeout: null, cancellationToken);

    /// <summary>Buffers a message to be sent in the background. This waits only if the buffer is full.</summary>
    /// <remarks>
    /// If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
    /// </remarks>
    /// <param name="message">The message.</param>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public ValueTask EnqueueAsync(
        Message message,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default) =>
        Signals.Hold(TryEnqueue(message, timeout, cancellationToken)
            ?? WaitAndEnqueueAsync(message, timeout, cancellationToken));

    private Task WaitAndEnqueueAsync(
        Message message,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(message);
        return Calls.RunAsync(
            _handle,
            Operation.ProducerEnqueue,
            writer => writer.WriteMessage(message),
            Reader.Nothing,
            timeout,
            cancellationToken);
    }

    /// <summary>Buffers a message to be sent in the background. This waits only if the buffer is full.</summary>
    /// <remarks>
    /// If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
    /// </remarks>
    /// <param name="message">The message.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public ValueTask EnqueueAsync(Message message, CancellationToken cancellationToken) =>
        EnqueueAsync(message, timeout: null, cancellationToken);

    /// <summary>
    /// Sends many messages and waits for all their acknowledgements, or with a spool, until they are stored there.
    /// </summary>
    /// <remarks>
    /// One invalid message refuses them all. After that they are not atomic: if some are not acknowledged, the error
    /// lists those.
    /// </remarks>
    /// <param name="messages">The messages.</param>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<BatchReceipt> SendBatchAsync(
        IEnumerable<Message> messages,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(messages);
        return Calls.RunAsync(
            _handle,
            Operation.ProducerSendBatch,
            writer => writer.WriteList(messages, static (writer, item) => writer.WriteMessage(item)),
            static reader => reader.ReadBatchReceipt(),
            timeout,
            cancellationToken);
    }

    /// <summary>
    /// Sends many messages and waits for all their acknowledgements, or with a spool, until they are stored there.
    /// </summary>
    /// <remarks>
    /// One invalid message refuses them all. After that they are not atomic: if some are not acknowledged, the error
    /// lists those.
    /// </remarks>
    /// <param name="messages">The messages.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<BatchReceipt> SendBatchAsync(IEnumerable<Message> messages, CancellationToken cancellationToken) =>
        SendBatchAsync(messages, timeout: null, cancellationToken);

    /// <summary>
    /// Waits until every message accepted so far is acknowledged, or reports those that could not be delivered.
    /// </summary>
    /// <remarks>
    /// By default it waits as long as they are retried. If it times out, their outcome is unknown and they stay
    /// buffered. With a spool this still waits for the server, and fails once if messages have been rejected.
    /// </remarks>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task FlushAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
    {
        return Calls.RunAsync(
            _handle,
            Operation.ProducerFlush,
            Writer.Nothing,
            Reader.Nothing,
            timeout,
            cancellationToken);
    }

    /// <summary>
    /// Waits until every message accepted so far is acknowledged, or reports those that could not be delivered.
    /// </summary>
    /// <remarks>
    /// By default it waits as long as they are retried. If it times out, their outcome is unknown and they stay
    /// buffered. With a spool this still waits for the server, and fails once if messages have been rejected.
    /// </remarks>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task FlushAsync(CancellationToken cancellationToken) =>
        FlushAsync(timeout: null, cancellationToken);

    /// <summary>
    /// Waits for the buffered messages like a flush, and closes the producer. Closing again does nothing.
    /// </summary>
    /// <remarks>
    /// <para>
    /// Everything is freed even if this fails. Messages that could not be delivered in time are listed in the error.
    /// </para>
    /// <para>
    /// With a spool, it stores the buffered messages there, and goes on sending only while the server takes them, for 5
    /// seconds by default. What stays in the spool is no error: it is logged, and the next producer sends it.
    /// </para>
    /// </remarks>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CloseAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
    {
        return _handle.CloseAsync(Operation.ProducerClose, timeout, cancellationToken);
    }

    /// <summary>
    /// Waits for the buffered messages like a flush, and closes the producer. Closing again does nothing.
    /// </summary>
    /// <remarks>
    /// <para>
    /// Everything is freed even if this fails. Messages that could not be delivered in time are listed in the error.
    /// </para>
    /// <para>
    /// With a spool, it stores the buffered messages there, and goes on sending only while the server takes them, for 5
    /// seconds by default. What stays in the spool is no error: it is logged, and the next producer sends it.
    /// </para>
    /// </remarks>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CloseAsync(CancellationToken cancellationToken) =>
        CloseAsync(timeout: null, cancellationToken);

    /// <summary>Says what the spool holds, and what keeps it from sending. It does not ask the server.</summary>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<SpoolStatus> SpoolStatusAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
    {
        return Calls.RunAsync(
            _handle,
            Operation.ProducerSpoolStatus,
            Writer.Nothing,
            static reader => reader.ReadSpoolStatus(),
            timeout,
            cancellationToken);
    }

    /// <summary>Says what the spool holds, and what keeps it from sending. It does not ask the server.</summary>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<SpoolStatus> SpoolStatusAsync(CancellationToken cancellationToken) =>
        SpoolStatusAsync(timeout: null, cancellationToken);

    /// <summary>
    /// Gives about 1 MiB of the rejected messages whose number is <c>start</c> or more, oldest first. They stay in the
    /// spool.
    /// </summary>
    /// <param name="start">A rejected message's number.</param>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<IReadOnlyList<RejectedMessage>> ReadRejectedAsync(
        ulong start,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        return Calls.RunAsync(
            _handle,
            Operation.ProducerReadRejected,
            writer => writer.WriteU64(start),
            static reader => reader.ReadList(static reader => reader.ReadRejectedMessage()),
            timeout,
            cancellationToken);
    }

    /// <summary>
    /// Gives about 1 MiB of the rejected messages whose number is <c>start</c> or more, oldest first. They stay in the
    /// spool.
    /// </summary>
    /// <param name="start">A rejected message's number.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<IReadOnlyList<RejectedMessage>> ReadRejectedAsync(ulong start, CancellationToken cancellationToken) =>
        ReadRejectedAsync(start, timeout: null, cancellationToken);

    /// <summary>Removes the rejected messages whose number is <c>through</c> or less, for good.</summary>
    /// <param name="through">A rejected message's number.</param>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task ClearRejectedAsync(
        ulong through,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        return Calls.RunAsync(
            _handle,
            Operation.ProducerClearRejected,
            writer => writer.WriteU64(through),
            Reader.Nothing,
            timeout,
            cancellationToken);
    }

    /// <summary>Removes the rejected messages whose number is <c>through</c> or less, for good.</summary>
    /// <param name="through">A rejected message's number.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task ClearRejectedAsync(ulong through, CancellationToken cancellationToken) =>
        ClearRejectedAsync(through, timeout: null, cancellationToken);

    /// <summary>
    /// Ends the sending and frees the spool's directory as closing does, and says what is left in it.
    /// </summary>
    /// <remarks>
    /// The producer accepts nothing afterwards. Close it as usual, which then has nothing left to do.
    /// </remarks>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<SpoolStatus> CloseSpoolAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
    {
        return Calls.RunAsync(
            _handle,
            Operation.ProducerCloseSpool,
            Writer.Nothing,
            static reader => reader.ReadSpoolStatus(),
            timeout,
            cancellationToken);
    }

    /// <summary>
    /// Ends the sending and frees the spool's directory as closing does, and says what is left in it.
    /// </summary>
    /// <remarks>
    /// The producer accepts nothing afterwards. Close it as usual, which then has nothing left to do.
    /// </remarks>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<SpoolStatus> CloseSpoolAsync(CancellationToken cancellationToken) =>
        CloseSpoolAsync(timeout: null, cancellationToken);

    /// <summary>
    /// Closes the producer. A failure is logged and not thrown, so that it cannot hide another exception.
    /// </summary>
    /// <remarks>Call <c>CloseAsync</c> first to get that failure as an exception.</remarks>
    public ValueTask DisposeAsync() => _handle.DisposeAsync(Operation.ProducerClose);

    /// <summary>Like <see cref="DisposeAsync"/>, but blocks the calling thread.</summary>
    public void Dispose() => _handle.Dispose(Operation.ProducerClose);
}

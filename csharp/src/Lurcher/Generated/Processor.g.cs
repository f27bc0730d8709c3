// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

using Lurcher.Interop;

namespace Lurcher;

/// <summary>Runs a handler on a topic's messages in parallel, as a member of a group. It is safe to share.</summary>
/// <remarks>Each message is handled at least once, and changes its key's state exactly once.</remarks>
public sealed partial class Processor : IAsyncDisposable, IDisposable
{
    private readonly Handle _handle;

    internal Processor(Handle handle) => _handle = handle;

    /// <summary>
    /// Begins to stop, and does not wait, so a handler may call it. Running items may finish, and progress is saved.
    /// </summary>
    public void Stop()
    {
        Calls.Run(
            _handle,
            Operation.ProcessorStop,
            Writer.Nothing,
            Reader.Nothing);
    }

    /// <summary>Waits until the processor has stopped, with no time limit unless one is given.</summary>
    /// <remarks>If a failure stopped it, that is the error. A processor that has stopped has left its group.</remarks>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<CloseReport> WaitUntilStoppedAsync(
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        return Turn.RefuseWait(_handle) ?? Calls.RunAsync(
            _handle,
            Operation.ProcessorWaitUntilStopped,
            Writer.Nothing,
            static reader => reader.ReadCloseReport(),
            timeout,
            cancellationToken);
    }

    /// <summary>Waits until the processor has stopped, with no time limit unless one is given.</summary>
    /// <remarks>If a failure stopped it, that is the error. A processor that has stopped has left its group.</remarks>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<CloseReport> WaitUntilStoppedAsync(CancellationToken cancellationToken) =>
        WaitUntilStoppedAsync(timeout: null, cancellationToken);

    /// <summary>Stops the processor, and says whether that went cleanly.</summary>
    /// <remarks>
    /// It waits for running items, saves progress and leaves the group. Items that are still running near the end of
    /// the time limit are abandoned. If a failure stopped the processor, that is the error.
    /// </remarks>
    /// <param name="options">The options, if any.</param>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<CloseReport> ShutdownAsync(
        ShutdownOptions? options = null,
        TimeSpan? timeout = null,
        CancellationToken cancellationToken = default)
    {
        return Turn.RefuseWait(_handle) ?? Calls.RunAsync(
            _handle,
            Operation.ProcessorShutdown,
            writer => writer.WriteShutdownOptions(options ?? new()),
            static reader => reader.ReadCloseReport(),
            timeout,
            cancellationToken);
    }

    /// <summary>Stops the processor, and says whether that went cleanly.</summary>
    /// <remarks>
    /// It waits for running items, saves progress and leaves the group. Items that are still running near the end of
    /// the time limit are abandoned. If a failure stopped the processor, that is the error.
    /// </remarks>
    /// <param name="options">The options, if any.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<CloseReport> ShutdownAsync(ShutdownOptions? options, CancellationToken cancellationToken) =>
        ShutdownAsync(options, timeout: null, cancellationToken);

    /// <summary>Stops the processor, and says whether that went cleanly.</summary>
    /// <remarks>
    /// It waits for running items, saves progress and leaves the group. Items that are still running near the end of
    /// the time limit are abandoned. If a failure stopped the processor, that is the error.
    /// </remarks>
    /// <param name="cancellationToken">Cancels the call.</param>
    [System.Runtime.CompilerServices.OverloadResolutionPriority(-1)]
    public Task<CloseReport> ShutdownAsync(CancellationToken cancellationToken) =>
        ShutdownAsync(options: null, timeout: null, cancellationToken);

    /// <summary>Starts no more items of partitions until they are resumed. The processor stays in its group.</summary>
    /// <remarks>With no partitions named, those that it gains later are paused too.</remarks>
    /// <param name="options">The options, if any.</param>
    public void Pause(PartitionOptions? options = null)
    {
        Calls.Run(
            _handle,
            Operation.ProcessorPause,
            writer => writer.WritePartitionOptions(options ?? new()),
            Reader.Nothing);
    }

    /// <summary>Starts items of paused partitions again.</summary>
    /// <param name="options">The options, if any.</param>
    public void Resume(PartitionOptions? options = null)
    {
        Calls.Run(
            _handle,
            Operation.ProcessorResume,
            writer => writer.WritePartitionOptions(options ?? new()),
            Reader.Nothing);
    }

    /// <summary>Gives the counts so far, and the progress of each partition.</summary>
    public ProcessorStatus Status()
    {
        return Calls.Run(
            _handle,
            Operation.ProcessorStatus,
            Writer.Nothing,
            static reader => reader.ReadProcessorStatus());
    }

    /// <summary>
    /// Waits for the next event, with no time limit unless one is given. <c>null</c> follows the last one.
    /// </summary>
    /// <remarks>The newest 1,024 are kept, and each goes to one caller. Events are also logged.</remarks>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<ProcessorEvent?> NextEventAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
    {
        return Calls.RunAsync(
            _handle,
            Operation.ProcessorNextEvent,
            Writer.Nothing,
            static reader => reader.ReadBool() ? reader.ReadProcessorEvent() : default(ProcessorEvent?),
            timeout,
            cancellationToken);
    }

    /// <summary>
    /// Waits for the next event, with no time limit unless one is given. <c>null</c> follows the last one.
    /// </summary>
    /// <remarks>The newest 1,024 are kept, and each goes to one caller. Events are also logged.</remarks>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task<ProcessorEvent?> NextEventAsync(CancellationToken cancellationToken) =>
        NextEventAsync(timeout: null, cancellationToken);

    /// <summary>Shuts the processor down and frees it. Closing again does nothing.</summary>
    /// <remarks>
    /// A failure or an end that was not clean is an error, unless a wait or a shutdown has reported it already.
    /// </remarks>
    /// <param name="timeout">The time limit, in place of the default.</param>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CloseAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
    {
        return _handle.CloseAsync(Operation.ProcessorClose, timeout, cancellationToken);
    }

    /// <summary>Shuts the processor down and frees it. Closing again does nothing.</summary>
    /// <remarks>
    /// A failure or an end that was not clean is an error, unless a wait or a shutdown has reported it already.
    /// </remarks>
    /// <param name="cancellationToken">Cancels the call.</param>
    public Task CloseAsync(CancellationToken cancellationToken) =>
        CloseAsync(timeout: null, cancellationToken);

    /// <summary>
    /// Closes the processor. A failure is logged and not thrown, so that it cannot hide another exception.
    /// </summary>
    /// <remarks>Call <c>CloseAsync</c> first to get that failure as an exception.</remarks>
    public ValueTask DisposeAsync() => _handle.DisposeAsync(Operation.ProcessorClose);

    /// <summary>Like <see cref="DisposeAsync"/>, but blocks the calling thread.</summary>
    public void Dispose() => _handle.Dispose(Operation.ProcessorClose);
}

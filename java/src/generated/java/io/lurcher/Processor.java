// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Runs a handler on a topic's messages in parallel, as a member of a group. It is safe to share.
 *
 * <p>Each message is handled at least once, and changes its key's state exactly once.
 */
public final class Processor extends NativeObject implements AutoCloseable {
    Processor(long handle) {
        super(handle);
    }

    /** Begins to stop, and does not wait, so a handler may call it. Running items may finish, and progress is saved. */
    public void stop() {
        stopCall().now();
    }

    /**
     * Waits until the processor has stopped, with no time limit unless one is given.
     *
     * <p>If a failure stopped it, that is the error. A processor that has stopped has left its group.
     */
    public CloseReport waitUntilStopped() {
        Workers.checkMayAwait(this);
        return waitUntilStoppedCall(null).await();
    }

    /**
     * Waits until the processor has stopped, with no time limit unless one is given.
     *
     * <p>If a failure stopped it, that is the error. A processor that has stopped has left its group.
     *
     * @param timeout the time limit, or null for the default
     */
    public CloseReport waitUntilStopped(Duration timeout) {
        Workers.checkMayAwait(this);
        return waitUntilStoppedCall(timeout).await();
    }

    /**
     * Waits until the processor has stopped, with no time limit unless one is given.
     *
     * <p>If a failure stopped it, that is the error. A processor that has stopped has left its group.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<CloseReport> waitUntilStoppedAsync() {
        return waitUntilStoppedCall(null).future();
    }

    /**
     * Waits until the processor has stopped, with no time limit unless one is given.
     *
     * <p>If a failure stopped it, that is the error. A processor that has stopped has left its group.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<CloseReport> waitUntilStoppedAsync(Duration timeout) {
        return waitUntilStoppedCall(timeout).future();
    }

    /**
     * Stops the processor, and says whether that went cleanly.
     *
     * <p>It waits for running items, saves progress and leaves the group. Items that are still running near the end of
     * the time limit are abandoned. If a failure stopped the processor, that is the error.
     */
    public CloseReport shutdown() {
        Workers.checkMayAwait(this);
        return shutdownCall(ShutdownOptions.DEFAULTS, null).await();
    }

    /**
     * Stops the processor, and says whether that went cleanly.
     *
     * <p>It waits for running items, saves progress and leaves the group. Items that are still running near the end of
     * the time limit are abandoned. If a failure stopped the processor, that is the error.
     *
     * @param timeout the time limit, or null for the default
     */
    public CloseReport shutdown(Duration timeout) {
        Workers.checkMayAwait(this);
        return shutdownCall(ShutdownOptions.DEFAULTS, timeout).await();
    }

    /**
     * Stops the processor, and says whether that went cleanly.
     *
     * <p>It waits for running items, saves progress and leaves the group. Items that are still running near the end of
     * the time limit are abandoned. If a failure stopped the processor, that is the error.
     */
    public CloseReport shutdown(ShutdownOptions options) {
        Workers.checkMayAwait(this);
        return shutdownCall(options, null).await();
    }

    /**
     * Stops the processor, and says whether that went cleanly.
     *
     * <p>It waits for running items, saves progress and leaves the group. Items that are still running near the end of
     * the time limit are abandoned. If a failure stopped the processor, that is the error.
     *
     * @param timeout the time limit, or null for the default
     */
    public CloseReport shutdown(ShutdownOptions options, Duration timeout) {
        Workers.checkMayAwait(this);
        return shutdownCall(options, timeout).await();
    }

    /**
     * Stops the processor, and says whether that went cleanly.
     *
     * <p>It waits for running items, saves progress and leaves the group. Items that are still running near the end of
     * the time limit are abandoned. If a failure stopped the processor, that is the error.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<CloseReport> shutdownAsync() {
        return shutdownCall(ShutdownOptions.DEFAULTS, null).future();
    }

    /**
     * Stops the processor, and says whether that went cleanly.
     *
     * <p>It waits for running items, saves progress and leaves the group. Items that are still running near the end of
     * the time limit are abandoned. If a failure stopped the processor, that is the error.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<CloseReport> shutdownAsync(Duration timeout) {
        return shutdownCall(ShutdownOptions.DEFAULTS, timeout).future();
    }

    /**
     * Stops the processor, and says whether that went cleanly.
     *
     * <p>It waits for running items, saves progress and leaves the group. Items that are still running near the end of
     * the time limit are abandoned. If a failure stopped the processor, that is the error.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<CloseReport> shutdownAsync(ShutdownOptions options) {
        return shutdownCall(options, null).future();
    }

    /**
     * Stops the processor, and says whether that went cleanly.
     *
     * <p>It waits for running items, saves progress and leaves the group. Items that are still running near the end of
     * the time limit are abandoned. If a failure stopped the processor, that is the error.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<CloseReport> shutdownAsync(ShutdownOptions options, Duration timeout) {
        return shutdownCall(options, timeout).future();
    }

    /**
     * Starts no more items of partitions until they are resumed. The processor stays in its group.
     *
     * <p>With no partitions named, those that it gains later are paused too.
     */
    public void pause() {
        pauseCall(PartitionOptions.DEFAULTS).now();
    }

    /**
     * Starts no more items of partitions until they are resumed. The processor stays in its group.
     *
     * <p>With no partitions named, those that it gains later are paused too.
     */
    public void pause(PartitionOptions options) {
        pauseCall(options).now();
    }

    /** Starts items of paused partitions again. */
    public void resume() {
        resumeCall(PartitionOptions.DEFAULTS).now();
    }

    /** Starts items of paused partitions again. */
    public void resume(PartitionOptions options) {
        resumeCall(options).now();
    }

    /** Gives the counts so far, and the progress of each partition. */
    public ProcessorStatus status() {
        return statusCall().now();
    }

    /**
     * Waits for the next event, with no time limit unless one is given. {@code empty} follows the last one.
     *
     * <p>The newest 1,024 are kept, and each goes to one caller. Events are also logged.
     */
    public Optional<ProcessorEvent> nextEvent() {
        return nextEventCall(null).await();
    }

    /**
     * Waits for the next event, with no time limit unless one is given. {@code empty} follows the last one.
     *
     * <p>The newest 1,024 are kept, and each goes to one caller. Events are also logged.
     *
     * @param timeout the time limit, or null for the default
     */
    public Optional<ProcessorEvent> nextEvent(Duration timeout) {
        return nextEventCall(timeout).await();
    }

    /**
     * Waits for the next event, with no time limit unless one is given. {@code empty} follows the last one.
     *
     * <p>The newest 1,024 are kept, and each goes to one caller. Events are also logged.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Optional<ProcessorEvent>> nextEventAsync() {
        return nextEventCall(null).future();
    }

    /**
     * Waits for the next event, with no time limit unless one is given. {@code empty} follows the last one.
     *
     * <p>The newest 1,024 are kept, and each goes to one caller. Events are also logged.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Optional<ProcessorEvent>> nextEventAsync(Duration timeout) {
        return nextEventCall(timeout).future();
    }

    /** The results of {@link #nextEvent()}, up to the last or until this is closed. */
    public Iterable<ProcessorEvent> events() {
        return Reads.untilClosed(this::nextEvent);
    }

    /**
     * Shuts the processor down and frees it. Closing again does nothing.
     *
     * <p>A failure or an end that was not clean is an error, unless a wait or a shutdown has reported it already.
     *
     * <p>Interruption shortens the wait, but the closing is completed.
     *
     * <p>In a handler that it would wait for, this only begins to close, and a failure is logged.
     */
    @Override
    public void close() {
        closeDespiteInterrupts(null, this::closeCall);
    }

    /**
     * Shuts the processor down and frees it. Closing again does nothing.
     *
     * <p>A failure or an end that was not clean is an error, unless a wait or a shutdown has reported it already.
     *
     * <p>Interruption shortens the wait, but the closing is completed.
     *
     * <p>In a handler that it would wait for, this only begins to close, and a failure is logged.
     *
     * @param timeout the time limit, or null for the default
     */
    public void close(Duration timeout) {
        closeDespiteInterrupts(timeout, this::closeCall);
    }

    /**
     * Shuts the processor down and frees it. Closing again does nothing.
     *
     * <p>A failure or an end that was not clean is an error, unless a wait or a shutdown has reported it already.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> closeAsync() {
        return closeCall(null).future();
    }

    /**
     * Shuts the processor down and frees it. Closing again does nothing.
     *
     * <p>A failure or an end that was not clean is an error, unless a wait or a shutdown has reported it already.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> closeAsync(Duration timeout) {
        return closeCall(timeout).future();
    }

    private Call<Void> stopCall() {
        return new Call<>(this, Operations.PROCESSOR_STOP, null, encoder -> {}, decoder -> null);
    }

    private Call<CloseReport> waitUntilStoppedCall(Duration timeout) {
        return new Call<>(
                this,
                Operations.PROCESSOR_WAIT_UNTIL_STOPPED,
                timeout,
                encoder -> {},
                decoder -> CloseReport.read(decoder));
    }

    private Call<CloseReport> shutdownCall(ShutdownOptions options, Duration timeout) {
        Objects.requireNonNull(options, "options");
        return new Call<>(
                this,
                Operations.PROCESSOR_SHUTDOWN,
                timeout,
                encoder -> options.write(encoder),
                decoder -> CloseReport.read(decoder));
    }

    private Call<Void> pauseCall(PartitionOptions options) {
        Objects.requireNonNull(options, "options");
        return new Call<>(this, Operations.PROCESSOR_PAUSE, null, encoder -> options.write(encoder), decoder -> null);
    }

    private Call<Void> resumeCall(PartitionOptions options) {
        Objects.requireNonNull(options, "options");
        return new Call<>(this, Operations.PROCESSOR_RESUME, null, encoder -> options.write(encoder), decoder -> null);
    }

    private Call<ProcessorStatus> statusCall() {
        return new Call<>(
                this, Operations.PROCESSOR_STATUS, null, encoder -> {}, decoder -> ProcessorStatus.read(decoder));
    }

    private Call<Optional<ProcessorEvent>> nextEventCall(Duration timeout) {
        return new Call<>(this, Operations.PROCESSOR_NEXT_EVENT, timeout, encoder -> {}, decoder -> {
            ProcessorEvent result = decoder.bool() ? ProcessorEvent.read(decoder) : null;
            return Optional.ofNullable(result);
        });
    }

    private Call<Void> closeCall(Duration timeout) {
        return new Call<>(this, Operations.PROCESSOR_CLOSE, timeout, encoder -> {}, decoder -> null);
    }
}

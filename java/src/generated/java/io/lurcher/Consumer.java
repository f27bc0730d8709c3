// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/**
 * Reads one topic, in order for each partition, and fetches ahead. Each message is delivered at least once.
 *
 * <p>Reading is for one reader at a time: overlapping reads are a conflict. A cancelled read consumes nothing.
 */
public final class Consumer extends ConsumerBase implements AutoCloseable {
    Consumer(long handle) {
        super(handle);
    }

    /** Marks every message read so far as handled, and waits until the server has stored the offsets. */
    public void commit() {
        commitCall(null).await();
    }

    /**
     * Marks every message read so far as handled, and waits until the server has stored the offsets.
     *
     * @param timeout the time limit, or null for the default
     */
    public void commit(Duration timeout) {
        commitCall(timeout).await();
    }

    /**
     * Marks every message read so far as handled, and waits until the server has stored the offsets.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> commitAsync() {
        return commitCall(null).future();
    }

    /**
     * Marks every message read so far as handled, and waits until the server has stored the offsets.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> commitAsync(Duration timeout) {
        return commitCall(timeout).future();
    }

    /** Marks one partition as handled up to and including an offset that was read, and waits until that is stored. */
    public void commitThrough(long partition, long offset) {
        commitThroughCall(partition, offset, null).await();
    }

    /**
     * Marks one partition as handled up to and including an offset that was read, and waits until that is stored.
     *
     * @param timeout the time limit, or null for the default
     */
    public void commitThrough(long partition, long offset, Duration timeout) {
        commitThroughCall(partition, offset, timeout).await();
    }

    /** Marks a message's partition as handled up to that message, and waits until that is stored. */
    public void commit(ReceivedMessage message) {
        commitThroughCall(message.partition(), message.offset(), null).await();
    }

    /**
     * Marks a message's partition as handled up to that message, and waits until that is stored.
     *
     * @param timeout the time limit, or null for the default
     */
    public void commit(ReceivedMessage message, Duration timeout) {
        commitThroughCall(message.partition(), message.offset(), timeout).await();
    }

    /**
     * Marks one partition as handled up to and including an offset that was read, and waits until that is stored.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> commitThroughAsync(long partition, long offset) {
        return commitThroughCall(partition, offset, null).future();
    }

    /**
     * Marks one partition as handled up to and including an offset that was read, and waits until that is stored.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> commitThroughAsync(long partition, long offset, Duration timeout) {
        return commitThroughCall(partition, offset, timeout).future();
    }

    /**
     * Marks a message's partition as handled up to that message, and waits until that is stored.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> commitAsync(ReceivedMessage message) {
        return commitThroughCall(message.partition(), message.offset(), null).future();
    }

    /**
     * Marks a message's partition as handled up to that message, and waits until that is stored.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> commitAsync(ReceivedMessage message, Duration timeout) {
        return commitThroughCall(message.partition(), message.offset(), timeout).future();
    }

    /** Moves the reading of this consumer's partitions. It stores nothing by itself. */
    public void seek(Position position) {
        seekCall(position, PartitionOptions.DEFAULTS, null).await();
    }

    /**
     * Moves the reading of this consumer's partitions. It stores nothing by itself.
     *
     * @param timeout the time limit, or null for the default
     */
    public void seek(Position position, Duration timeout) {
        seekCall(position, PartitionOptions.DEFAULTS, timeout).await();
    }

    /** Moves the reading of this consumer's partitions. It stores nothing by itself. */
    public void seek(Position position, PartitionOptions options) {
        seekCall(position, options, null).await();
    }

    /**
     * Moves the reading of this consumer's partitions. It stores nothing by itself.
     *
     * @param timeout the time limit, or null for the default
     */
    public void seek(Position position, PartitionOptions options, Duration timeout) {
        seekCall(position, options, timeout).await();
    }

    /**
     * Moves the reading of this consumer's partitions. It stores nothing by itself.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> seekAsync(Position position) {
        return seekCall(position, PartitionOptions.DEFAULTS, null).future();
    }

    /**
     * Moves the reading of this consumer's partitions. It stores nothing by itself.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> seekAsync(Position position, Duration timeout) {
        return seekCall(position, PartitionOptions.DEFAULTS, timeout).future();
    }

    /**
     * Moves the reading of this consumer's partitions. It stores nothing by itself.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> seekAsync(Position position, PartitionOptions options) {
        return seekCall(position, options, null).future();
    }

    /**
     * Moves the reading of this consumer's partitions. It stores nothing by itself.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> seekAsync(Position position, PartitionOptions options, Duration timeout) {
        return seekCall(position, options, timeout).future();
    }

    /** Stops delivering from partitions until they are resumed. The consumer stays in its group. */
    public void pause() {
        pauseCall(PartitionOptions.DEFAULTS).now();
    }

    /** Stops delivering from partitions until they are resumed. The consumer stays in its group. */
    public void pause(PartitionOptions options) {
        pauseCall(options).now();
    }

    /** Delivers from paused partitions again, from where they stopped. */
    public void resume() {
        resumeCall(PartitionOptions.DEFAULTS).now();
    }

    /** Delivers from paused partitions again, from where they stopped. */
    public void resume(PartitionOptions options) {
        resumeCall(options).now();
    }

    /** Gives the partitions that this consumer reads now, in rising order. */
    public List<Long> assignment() {
        return assignmentCall().now();
    }

    /**
     * Stores the offsets of handled messages, leaves the group and closes the consumer. Closing again does nothing.
     *
     * <p>Closing does not mark the last message read as handled, so a message whose handling failed comes again.
     *
     * <p>Interruption shortens the wait, but the closing is completed.
     */
    @Override
    public void close() {
        closeDespiteInterrupts(null, this::closeCall);
    }

    /**
     * Stores the offsets of handled messages, leaves the group and closes the consumer. Closing again does nothing.
     *
     * <p>Closing does not mark the last message read as handled, so a message whose handling failed comes again.
     *
     * <p>Interruption shortens the wait, but the closing is completed.
     *
     * @param timeout the time limit, or null for the default
     */
    public void close(Duration timeout) {
        closeDespiteInterrupts(timeout, this::closeCall);
    }

    /**
     * Stores the offsets of handled messages, leaves the group and closes the consumer. Closing again does nothing.
     *
     * <p>Closing does not mark the last message read as handled, so a message whose handling failed comes again.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> closeAsync() {
        return closeCall(null).future();
    }

    /**
     * Stores the offsets of handled messages, leaves the group and closes the consumer. Closing again does nothing.
     *
     * <p>Closing does not mark the last message read as handled, so a message whose handling failed comes again.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> closeAsync(Duration timeout) {
        return closeCall(timeout).future();
    }

    private Call<Void> commitCall(Duration timeout) {
        return new Call<>(this, Operations.CONSUMER_COMMIT, timeout, encoder -> {}, decoder -> null);
    }

    private Call<Void> commitThroughCall(long partition, long offset, Duration timeout) {
        return new Call<>(
                this,
                Operations.CONSUMER_COMMIT_THROUGH,
                timeout,
                encoder -> {
                    encoder.u32(partition, "partition");
                    encoder.u64(offset, "offset");
                },
                decoder -> null);
    }

    private Call<Void> seekCall(Position position, PartitionOptions options, Duration timeout) {
        Objects.requireNonNull(position, "position");
        Objects.requireNonNull(options, "options");
        return new Call<>(
                this,
                Operations.CONSUMER_SEEK,
                timeout,
                encoder -> {
                    position.write(encoder);
                    options.write(encoder);
                },
                decoder -> null);
    }

    private Call<Void> pauseCall(PartitionOptions options) {
        Objects.requireNonNull(options, "options");
        return new Call<>(this, Operations.CONSUMER_PAUSE, null, encoder -> options.write(encoder), decoder -> null);
    }

    private Call<Void> resumeCall(PartitionOptions options) {
        Objects.requireNonNull(options, "options");
        return new Call<>(this, Operations.CONSUMER_RESUME, null, encoder -> options.write(encoder), decoder -> null);
    }

    private Call<List<Long>> assignmentCall() {
        return new Call<>(
                this,
                Operations.CONSUMER_ASSIGNMENT,
                null,
                encoder -> {},
                decoder -> decoder.list(() -> decoder.u32()));
    }

    private Call<Void> closeCall(Duration timeout) {
        return new Call<>(this, Operations.CONSUMER_CLOSE, timeout, encoder -> {}, decoder -> null);
    }
}

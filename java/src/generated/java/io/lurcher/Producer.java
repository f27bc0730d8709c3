// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/**
 * Sends messages to one topic, in order for each partition. It is safe to share, and concurrent sends share a
 * batch.
 */
public final class Producer extends ProducerBase implements AutoCloseable {
    Producer(long handle) {
        super(handle);
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     */
    public Receipt send(Message message) {
        return sendCall(message, null).await();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * @param timeout the time limit, or null for the default
     */
    public Receipt send(Message message, Duration timeout) {
        return sendCall(message, timeout).await();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     */
    public Receipt send(byte[] payload) {
        return sendCall(Message.of(payload), null).await();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * @param timeout the time limit, or null for the default
     */
    public Receipt send(byte[] payload, Duration timeout) {
        return sendCall(Message.of(payload), timeout).await();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     */
    public Receipt send(String payload) {
        return sendCall(Message.of(payload), null).await();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * @param timeout the time limit, or null for the default
     */
    public Receipt send(String payload, Duration timeout) {
        return sendCall(Message.of(payload), timeout).await();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Receipt> sendAsync(Message message) {
        return sendCall(message, null).future();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Receipt> sendAsync(Message message, Duration timeout) {
        return sendCall(message, timeout).future();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Receipt> sendAsync(byte[] payload) {
        return sendCall(Message.of(payload), null).future();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Receipt> sendAsync(byte[] payload, Duration timeout) {
        return sendCall(Message.of(payload), timeout).future();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Receipt> sendAsync(String payload) {
        return sendCall(Message.of(payload), null).future();
    }

    /**
     * Sends a message and waits for its acknowledgement, or with a spool, until it is stored there.
     *
     * <p>If this times out or is cancelled while the message is still unwritten, the message is withdrawn. Once it is
     * written, its outcome is unknown.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Receipt> sendAsync(String payload, Duration timeout) {
        return sendCall(Message.of(payload), timeout).future();
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     */
    public void enqueue(Message message) {
        if (!tryEnqueue(message)) {
            enqueueCall(message, null).await();
        }
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * @param timeout the time limit, or null for the default
     */
    public void enqueue(Message message, Duration timeout) {
        if (!tryEnqueue(message)) {
            enqueueCall(message, timeout).await();
        }
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     */
    public void enqueue(byte[] payload) {
        enqueue(Message.of(payload), null);
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * @param timeout the time limit, or null for the default
     */
    public void enqueue(byte[] payload, Duration timeout) {
        enqueue(Message.of(payload), timeout);
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     */
    public void enqueue(String payload) {
        enqueue(Message.of(payload), null);
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * @param timeout the time limit, or null for the default
     */
    public void enqueue(String payload, Duration timeout) {
        enqueue(Message.of(payload), timeout);
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> enqueueAsync(Message message) {
        return enqueueCall(message, null).future();
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> enqueueAsync(Message message, Duration timeout) {
        return enqueueCall(message, timeout).future();
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> enqueueAsync(byte[] payload) {
        return enqueueCall(Message.of(payload), null).future();
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> enqueueAsync(byte[] payload, Duration timeout) {
        return enqueueCall(Message.of(payload), timeout).future();
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> enqueueAsync(String payload) {
        return enqueueCall(Message.of(payload), null).future();
    }

    /**
     * Buffers a message to be sent in the background. This waits only if the buffer is full.
     *
     * <p>If earlier buffered messages could not be delivered, this reports them once, and does not accept the message.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> enqueueAsync(String payload, Duration timeout) {
        return enqueueCall(Message.of(payload), timeout).future();
    }

    /**
     * Sends many messages and waits for all their acknowledgements, or with a spool, until they are stored there.
     *
     * <p>One invalid message refuses them all. After that they are not atomic: if some are not acknowledged, the error
     * lists those.
     */
    public BatchReceipt sendBatch(List<Message> messages) {
        return sendBatchCall(messages, null).await();
    }

    /**
     * Sends many messages and waits for all their acknowledgements, or with a spool, until they are stored there.
     *
     * <p>One invalid message refuses them all. After that they are not atomic: if some are not acknowledged, the error
     * lists those.
     *
     * @param timeout the time limit, or null for the default
     */
    public BatchReceipt sendBatch(List<Message> messages, Duration timeout) {
        return sendBatchCall(messages, timeout).await();
    }

    /**
     * Sends many messages and waits for all their acknowledgements, or with a spool, until they are stored there.
     *
     * <p>One invalid message refuses them all. After that they are not atomic: if some are not acknowledged, the error
     * lists those.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<BatchReceipt> sendBatchAsync(List<Message> messages) {
        return sendBatchCall(messages, null).future();
    }

    /**
     * Sends many messages and waits for all their acknowledgements, or with a spool, until they are stored there.
     *
     * <p>One invalid message refuses them all. After that they are not atomic: if some are not acknowledged, the error
     * lists those.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<BatchReceipt> sendBatchAsync(List<Message> messages, Duration timeout) {
        return sendBatchCall(messages, timeout).future();
    }

    /**
     * Waits until every message accepted so far is acknowledged, or reports those that could not be delivered.
     *
     * <p>By default it waits as long as they are retried. If it times out, their outcome is unknown and they stay
     * buffered. With a spool this still waits for the server, and fails once if messages have been rejected.
     */
    public void flush() {
        flushCall(null).await();
    }

    /**
     * Waits until every message accepted so far is acknowledged, or reports those that could not be delivered.
     *
     * <p>By default it waits as long as they are retried. If it times out, their outcome is unknown and they stay
     * buffered. With a spool this still waits for the server, and fails once if messages have been rejected.
     *
     * @param timeout the time limit, or null for the default
     */
    public void flush(Duration timeout) {
        flushCall(timeout).await();
    }

    /**
     * Waits until every message accepted so far is acknowledged, or reports those that could not be delivered.
     *
     * <p>By default it waits as long as they are retried. If it times out, their outcome is unknown and they stay
     * buffered. With a spool this still waits for the server, and fails once if messages have been rejected.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> flushAsync() {
        return flushCall(null).future();
    }

    /**
     * Waits until every message accepted so far is acknowledged, or reports those that could not be delivered.
     *
     * <p>By default it waits as long as they are retried. If it times out, their outcome is unknown and they stay
     * buffered. With a spool this still waits for the server, and fails once if messages have been rejected.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> flushAsync(Duration timeout) {
        return flushCall(timeout).future();
    }

    /**
     * Waits for the buffered messages like a flush, and closes the producer. Closing again does nothing.
     *
     * <p>Everything is freed even if this fails. Messages that could not be delivered in time are listed in the error.
     *
     * <p>With a spool, it stores the buffered messages there, and goes on sending only while the server takes them,
     * for 5 seconds by default. What stays in the spool is no error: it is logged, and the next producer sends it.
     *
     * <p>Interruption shortens the wait, but the closing is completed.
     */
    @Override
    public void close() {
        closeDespiteInterrupts(null, this::closeCall);
    }

    /**
     * Waits for the buffered messages like a flush, and closes the producer. Closing again does nothing.
     *
     * <p>Everything is freed even if this fails. Messages that could not be delivered in time are listed in the error.
     *
     * <p>With a spool, it stores the buffered messages there, and goes on sending only while the server takes them,
     * for 5 seconds by default. What stays in the spool is no error: it is logged, and the next producer sends it.
     *
     * <p>Interruption shortens the wait, but the closing is completed.
     *
     * @param timeout the time limit, or null for the default
     */
    public void close(Duration timeout) {
        closeDespiteInterrupts(timeout, this::closeCall);
    }

    /**
     * Waits for the buffered messages like a flush, and closes the producer. Closing again does nothing.
     *
     * <p>Everything is freed even if this fails. Messages that could not be delivered in time are listed in the error.
     *
     * <p>With a spool, it stores the buffered messages there, and goes on sending only while the server takes them,
     * for 5 seconds by default. What stays in the spool is no error: it is logged, and the next producer sends it.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> closeAsync() {
        return closeCall(null).future();
    }

    /**
     * Waits for the buffered messages like a flush, and closes the producer. Closing again does nothing.
     *
     * <p>Everything is freed even if this fails. Messages that could not be delivered in time are listed in the error.
     *
     * <p>With a spool, it stores the buffered messages there, and goes on sending only while the server takes them,
     * for 5 seconds by default. What stays in the spool is no error: it is logged, and the next producer sends it.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> closeAsync(Duration timeout) {
        return closeCall(timeout).future();
    }

    /** Says what the spool holds, and what keeps it from sending. It does not ask the server. */
    public SpoolStatus spoolStatus() {
        return spoolStatusCall(null).await();
    }

    /**
     * Says what the spool holds, and what keeps it from sending. It does not ask the server.
     *
     * @param timeout the time limit, or null for the default
     */
    public SpoolStatus spoolStatus(Duration timeout) {
        return spoolStatusCall(timeout).await();
    }

    /**
     * Says what the spool holds, and what keeps it from sending. It does not ask the server.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<SpoolStatus> spoolStatusAsync() {
        return spoolStatusCall(null).future();
    }

    /**
     * Says what the spool holds, and what keeps it from sending. It does not ask the server.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<SpoolStatus> spoolStatusAsync(Duration timeout) {
        return spoolStatusCall(timeout).future();
    }

    /**
     * Gives about 1 MiB of the rejected messages whose number is {@code start} or more, oldest first. They stay in
     * the spool.
     */
    public List<RejectedMessage> readRejected(long start) {
        return readRejectedCall(start, null).await();
    }

    /**
     * Gives about 1 MiB of the rejected messages whose number is {@code start} or more, oldest first. They stay in
     * the spool.
     *
     * @param timeout the time limit, or null for the default
     */
    public List<RejectedMessage> readRejected(long start, Duration timeout) {
        return readRejectedCall(start, timeout).await();
    }

    /**
     * Gives about 1 MiB of the rejected messages whose number is {@code start} or more, oldest first. They stay in
     * the spool.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<List<RejectedMessage>> readRejectedAsync(long start) {
        return readRejectedCall(start, null).future();
    }

    /**
     * Gives about 1 MiB of the rejected messages whose number is {@code start} or more, oldest first. They stay in
     * the spool.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<List<RejectedMessage>> readRejectedAsync(long start, Duration timeout) {
        return readRejectedCall(start, timeout).future();
    }

    /** Removes the rejected messages whose number is {@code through} or less, for good. */
    public void clearRejected(long through) {
        clearRejectedCall(through, null).await();
    }

    /**
     * Removes the rejected messages whose number is {@code through} or less, for good.
     *
     * @param timeout the time limit, or null for the default
     */
    public void clearRejected(long through, Duration timeout) {
        clearRejectedCall(through, timeout).await();
    }

    /**
     * Removes the rejected messages whose number is {@code through} or less, for good.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<Void> clearRejectedAsync(long through) {
        return clearRejectedCall(through, null).future();
    }

    /**
     * Removes the rejected messages whose number is {@code through} or less, for good.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<Void> clearRejectedAsync(long through, Duration timeout) {
        return clearRejectedCall(through, timeout).future();
    }

    /**
     * Ends the sending and frees the spool's directory as closing does, and says what is left in it.
     *
     * <p>The producer accepts nothing afterwards. Close it as usual, which then has nothing left to do.
     */
    public SpoolStatus closeSpool() {
        return closeSpoolCall(null).await();
    }

    /**
     * Ends the sending and frees the spool's directory as closing does, and says what is left in it.
     *
     * <p>The producer accepts nothing afterwards. Close it as usual, which then has nothing left to do.
     *
     * @param timeout the time limit, or null for the default
     */
    public SpoolStatus closeSpool(Duration timeout) {
        return closeSpoolCall(timeout).await();
    }

    /**
     * Ends the sending and frees the spool's directory as closing does, and says what is left in it.
     *
     * <p>The producer accepts nothing afterwards. Close it as usual, which then has nothing left to do.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     */
    public CompletableFuture<SpoolStatus> closeSpoolAsync() {
        return closeSpoolCall(null).future();
    }

    /**
     * Ends the sending and frees the spool's directory as closing does, and says what is left in it.
     *
     * <p>The producer accepts nothing afterwards. Close it as usual, which then has nothing left to do.
     *
     * <p>This form does not block. Cancelling the future cancels the call.
     *
     * @param timeout the time limit, or null for the default
     */
    public CompletableFuture<SpoolStatus> closeSpoolAsync(Duration timeout) {
        return closeSpoolCall(timeout).future();
    }

    private Call<Receipt> sendCall(Message message, Duration timeout) {
        Objects.requireNonNull(message, "message");
        return new Call<>(
                this,
                Operations.PRODUCER_SEND,
                timeout,
                encoder -> message.write(encoder),
                decoder -> Receipt.read(decoder));
    }

    private Call<Void> enqueueCall(Message message, Duration timeout) {
        Objects.requireNonNull(message, "message");
        return new Call<>(
                this, Operations.PRODUCER_ENQUEUE, timeout, encoder -> message.write(encoder), decoder -> null);
    }

    private Call<BatchReceipt> sendBatchCall(List<Message> messages, Duration timeout) {
        Objects.requireNonNull(messages, "messages");
        return new Call<>(
                this,
                Operations.PRODUCER_SEND_BATCH,
                timeout,
                encoder -> encoder.list(messages, item -> item.write(encoder)),
                decoder -> BatchReceipt.read(decoder));
    }

    private Call<Void> flushCall(Duration timeout) {
        return new Call<>(this, Operations.PRODUCER_FLUSH, timeout, encoder -> {}, decoder -> null);
    }

    private Call<Void> closeCall(Duration timeout) {
        return new Call<>(this, Operations.PRODUCER_CLOSE, timeout, encoder -> {}, decoder -> null);
    }

    private Call<SpoolStatus> spoolStatusCall(Duration timeout) {
        return new Call<>(
                this, Operations.PRODUCER_SPOOL_STATUS, timeout, encoder -> {}, decoder -> SpoolStatus.read(decoder));
    }

    private Call<List<RejectedMessage>> readRejectedCall(long start, Duration timeout) {
        return new Call<>(
                this,
                Operations.PRODUCER_READ_REJECTED,
                timeout,
                encoder -> encoder.u64(start, "start"),
                decoder -> decoder.list(() -> RejectedMessage.read(decoder)));
    }

    private Call<Void> clearRejectedCall(long through, Duration timeout) {
        return new Call<>(
                this,
                Operations.PRODUCER_CLEAR_REJECTED,
                timeout,
                encoder -> encoder.u64(through, "through"),
                decoder -> null);
    }

    private Call<SpoolStatus> closeSpoolCall(Duration timeout) {
        return new Call<>(
                this, Operations.PRODUCER_CLOSE_SPOOL, timeout, encoder -> {}, decoder -> SpoolStatus.read(decoder));
    }
}

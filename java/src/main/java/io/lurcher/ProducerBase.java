package io.lurcher;

import java.lang.ref.Reference;
import java.util.Objects;

/** The direct path of {@link Producer#enqueue(Message)}. */
abstract class ProducerBase extends NativeObject {
    /** Holds a plain array, so that a pooled thread does not keep this class loader. A larger message borrows one. */
    private static final ThreadLocal<byte[]> SCRATCH = ThreadLocal.withInitial(() -> new byte[4096]);

    ProducerBase(long handle) {
        super(handle);
    }

    /** Buffers a message, unless that would mean waiting for room. */
    final boolean tryEnqueue(Message message) {
        Call.checkInterrupt();
        byte[] scratch = SCRATCH.get();
        Encoder encoder = new Encoder(scratch, Spares::take);
        Objects.requireNonNull(message, "message").write(encoder);
        byte[] refusal = CallQueue.enqueue(handle, encoder);
        Reference.reachabilityFence(this);
        if (encoder.array() != scratch) {
            Spares.give(encoder.array());
        }
        if (refusal != null && refusal.length > 0) {
            throw LurcherException.read(new Decoder(refusal));
        }
        return refusal == null;
    }
}

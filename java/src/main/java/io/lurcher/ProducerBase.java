package io.lurcher;

import java.lang.ref.Reference;
import java.util.Objects;

/** The direct path of {@link Producer#enqueue(Message)}. */
abstract class ProducerBase extends NativeObject {
    /** Holds a plain array, so that a pooled thread does not keep this class loader. */
    private static final ThreadLocal<byte[]> SCRATCH = ThreadLocal.withInitial(() -> new byte[4096]);

    ProducerBase(long handle) {
        super(handle);
    }

    /** Buffers a message, unless that would mean waiting for room. */
    final boolean tryEnqueue(Message message) {
        Call.checkInterrupt();
        Encoder encoder = new Encoder(SCRATCH.get());
        byte[] refusal;
        try {
            Objects.requireNonNull(message, "message").write(encoder);
            refusal = CallQueue.enqueue(handle, encoder);
        } finally {
            encoder.release();
            Reference.reachabilityFence(this);
        }
        if (refusal != null && refusal.length > 0) {
            throw LurcherException.read(new Decoder(refusal));
        }
        return refusal == null;
    }
}

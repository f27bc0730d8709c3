package io.lurcher;

import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** The things that can be done to a {@link WorkItem}, in the order by which the native library numbers them. */
enum Effect {
    PUT,
    DELETE,
    SET_TIMER,
    CANCEL_TIMER,
    EMIT,
    RETRY,
    REJECT,
    FAIL,
    THREW,
    UNSTARTED;

    /** Encodes at once, so that a bad argument throws in the handler and a later change to an array has no effect. */
    Encoder with(Consumer<Encoder> fields) {
        Encoder encoder = new Encoder();
        encoder.varint(ordinal());
        fields.accept(encoder);
        return encoder;
    }

    Encoder alone() {
        return with(encoder -> {});
    }

    /** For text that explains a failure, which must not fail in turn: what is not valid in it is replaced. */
    Encoder because(String reason) {
        return with(encoder -> encoder.bytes(reason.getBytes(StandardCharsets.UTF_8)));
    }
}

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import java.util.List;

/** What an exception is made from. */
record ErrorDetails(ErrorKind kind, String message, Long code, boolean retryable, List<Undelivered> undelivered) {
    static ErrorDetails of(ErrorKind kind, String message) {
        return new ErrorDetails(kind, message, null, false, List.of());
    }

    static ErrorDetails read(Decoder decoder) {
        return new ErrorDetails(
                ErrorKind.read(decoder),
                decoder.string(),
                decoder.bool() ? decoder.u32() : null,
                decoder.bool(),
                decoder.list(() -> Undelivered.read(decoder)));
    }
}

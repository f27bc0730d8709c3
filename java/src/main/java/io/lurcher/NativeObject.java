package io.lurcher;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.function.Function;

/** Something that lives in the native library. If it becomes unreachable while open, it is closed with a warning. */
abstract class NativeObject {
    /** The longest that a thread which was interrupted earlier spends on closing. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    /** What is left for closing when the interruption comes during it. */
    private static final Duration HURRY = Duration.ofMillis(100);

    final long handle;

    NativeObject(long handle) {
        this.handle = handle;
        CallQueue.releaseAfter(this, handle);
    }

    /** Interruption hurries a close but never skips it, so that everything is freed and any loss is reported. */
    final void closeDespiteInterrupts(Duration timeout, Function<Duration, Call<Void>> close) {
        Processor heldUp = Workers.heldUpByThisThread(this);
        if (heldUp != null) {
            Processing.stop(heldUp);
            close.apply(timeout).future().whenComplete((nothing, failure) -> {
                if (failure != null) {
                    Logs.log(Level.WARNING, "a close that a handler began has failed: " + failure.getMessage());
                }
            });
            return;
        }
        boolean interrupted = Thread.interrupted();
        Duration limit = interrupted && (timeout == null || timeout.compareTo(GRACE) > 0) ? GRACE : timeout;
        try {
            close.apply(limit).await();
        } catch (LurcherInterruptedException e) {
            close.apply(HURRY).now();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}

package io.lurcher;

import java.util.concurrent.CompletableFuture;

/** A processor's whole life, from opening to closing, as one call. */
final class Processing {
    private Processing() {}

    static CloseReport run(Call<Processor> opening) {
        try (Processor processor = opening.await()) {
            return processor.waitUntilStopped();
        }
    }

    static CompletableFuture<CloseReport> start(Call<Processor> opening) {
        CompletableFuture<CloseReport> result = new CompletableFuture<>();
        CompletableFuture<Processor> opened = opening.future();
        opened.whenComplete((processor, failure) -> {
            if (failure == null) {
                closeAtTheEnd(processor, result);
            } else {
                result.completeExceptionally(failure);
            }
        });
        // The result may be ended from outside. Nobody then hears of a close that fails, but the library logs it.
        result.whenComplete((report, failure) -> {
            opened.cancel(true);
            opened.thenAccept(Processor::closeAsync);
        });
        return result;
    }

    /** Begins to stop a processor, unless it is closed already. */
    static void stop(Processor processor) {
        try {
            processor.stop();
        } catch (ClosedException e) {
            return;
        }
    }

    private static void closeAtTheEnd(Processor processor, CompletableFuture<CloseReport> result) {
        processor.waitUntilStoppedAsync().whenComplete((report, failure) -> {
            processor.closeAsync().whenComplete((nothing, closeFailure) -> {
                if (failure == null && closeFailure == null) {
                    result.complete(report);
                } else {
                    result.completeExceptionally(failure != null ? failure : closeFailure);
                }
            });
        });
    }
}

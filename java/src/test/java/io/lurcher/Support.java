package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** What the tests share. */
final class Support {
    static final Duration SHORT = Duration.ofMillis(200);
    static final ConsumerOptions TO_END =
            ConsumerOptions.builder().stopAtEnd(true).build();
    static final ConsumerOptions GROUP = TO_END.toBuilder().group("g").build();

    private Support() {}

    /** A client for which the topic s/t exists, with one partition. */
    static Client connect(String url) {
        Client client = Lurcher.connect(url);
        client.ensureTopic("s", "t");
        return client;
    }

    static List<String> numbers(int from, int to) {
        return IntStream.range(from, to).mapToObj(Integer::toString).toList();
    }

    static void fill(Client client, int count) {
        try (Producer producer = client.producer("s", "t")) {
            numbers(0, count).forEach(producer::enqueue);
        }
    }

    static List<String> readAll(Client client, ConsumerOptions options) {
        try (Consumer consumer = client.consumer("s", "t", options)) {
            return consumer.stream().map(ReceivedMessage::payloadAsString).toList();
        }
    }

    static void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(10);
        }
    }

    static long threads(String prefix) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(prefix))
                .count();
    }

    /** How often to repeat an exit, a race or a deployment. */
    static int repetitions() {
        return Integer.parseInt(System.getenv().getOrDefault("LURCHER_REPEAT", "20"));
    }

    static Throwable failure(CompletableFuture<?> future) {
        return assertThrows(ExecutionException.class, future::get).getCause();
    }

    /** Interrupts the call once it waits, checks that the status stays set, and gives what it threw. */
    static RuntimeException interrupt(Runnable call) throws Exception {
        FutureTask<RuntimeException> task = new FutureTask<>(() -> {
            RuntimeException thrown = assertThrows(RuntimeException.class, call::run);
            assertTrue(Thread.interrupted());
            return thrown;
        });
        Thread thread = new Thread(task);
        thread.start();
        until(() -> thread.getState() == Thread.State.WAITING || task.isDone());
        thread.interrupt();
        return task.get();
    }
}

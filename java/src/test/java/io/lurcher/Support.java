package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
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

    /** Whether a thread waits for a call: in the library, or parked until its reply is handed over. */
    static boolean waits(Thread thread) {
        StackTraceElement[] stack = thread.getStackTrace();
        return thread.getState() == Thread.State.WAITING
                || stack.length > 0
                        && stack[0].isNativeMethod()
                        && stack[0].getMethodName().equals("finish");
    }

    /** Interrupts the call once it waits, checks that the status stays set, and gives what it threw. */
    static RuntimeException interrupt(Runnable call) throws Exception {
        return interrupt(call, work -> new Thread(work).start());
    }

    /** The same, with the call made on a thread of the executor. */
    static RuntimeException interrupt(Runnable call, Executor executor) throws Exception {
        CompletableFuture<Thread> caller = new CompletableFuture<>();
        FutureTask<RuntimeException> task = new FutureTask<>(() -> {
            caller.complete(Thread.currentThread());
            RuntimeException thrown = assertThrows(RuntimeException.class, call::run);
            assertTrue(Thread.interrupted());
            return thrown;
        });
        executor.execute(task);
        Thread thread = caller.get();
        until(() -> waits(thread) || task.isDone());
        thread.interrupt();
        return task.get();
    }
}

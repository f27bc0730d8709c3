package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FuturesTest {
    private final Client client = Support.connect("embedded+temp:");

    @AfterEach
    void close() {
        Thread.interrupted();
        client.close();
    }

    @Test
    void sendsKeepTheOrderInWhichTheyWereStarted() {
        try (Producer producer = client.producerAsync("s", "t").join()) {
            List<CompletableFuture<Receipt>> sends =
                    Support.numbers(0, 2000).stream().map(producer::sendAsync).toList();
            for (int n = 0; n < sends.size(); n++) {
                assertEquals(OptionalLong.of(n), sends.get(n).join().offset());
            }
        }
    }

    @Test
    void failuresArriveThroughTheFuture() {
        assertInstanceOf(NotFoundException.class, Support.failure(client.getStreamAsync("missing")));
        assertInstanceOf(InvalidArgumentException.class, Support.failure(client.getStreamAsync(Identifier.id(-1))));
    }

    @Test
    void cancelAndOrTimeoutStopTheCall() {
        try (Consumer consumer = client.consumer("s", "t")) {
            CompletableFuture<?> read = consumer.nextAsync();
            assertTrue(read.cancel(false));
            assertTrue(read.cancel(false));
            assertThrows(CancellationException.class, read::join);
            assertInstanceOf(
                    TimeoutException.class, Support.failure(consumer.nextAsync().orTimeout(20, TimeUnit.MILLISECONDS)));
            Support.fill(client, 1);
            assertEquals(0, consumer.next().orElseThrow().offset());
        }
    }

    @Test
    void cancelsThatRaceWithArrivalsLoseNoMessage() {
        ConsumerOptions eager = ConsumerOptions.builder()
                .batchSize(1)
                .pollInterval(Duration.ofMillis(1))
                .build();
        try (Producer producer = client.producer("s", "t");
                Consumer consumer = client.consumer("s", "t", eager)) {
            for (int n = 0; n < 200; n++) {
                producer.enqueue("x");
                CompletableFuture<Optional<ReceivedMessage>> read;
                do {
                    read = consumer.nextAsync();
                    Thread.yield();
                } while (read.cancel(true));
                assertTrue(read.isDone());
                assertEquals(n, read.join().orElseThrow().offset());
            }
        }
    }

    @Test
    void aLongChainOfReadsDoesNotOverflowTheStack() {
        Support.fill(client, 20_000);
        try (Consumer consumer = client.consumer(
                "s", "t", Support.TO_END.toBuilder().batchSize(20_000).build())) {
            CompletableFuture<Integer> total = new CompletableFuture<>();
            count(consumer, 0, total);
            assertEquals(20_000, total.join());
        }
    }

    @Test
    void aStageOfAFinishedFutureDoesNotRunOnTheAddingThread() {
        CompletableFuture<Void> ping = client.pingAsync();
        ping.join();
        CompletableFuture<Thread> ran = new CompletableFuture<>();
        ping.thenRun(() -> ran.complete(Thread.currentThread()));
        assertEquals("lurcher-callbacks", ran.join().getName());
    }

    private static void count(Consumer consumer, int read, CompletableFuture<Integer> total) {
        consumer.nextAsync()
                .thenAccept(message -> {
                    if (message.isPresent()) {
                        count(consumer, read + 1, total);
                    } else {
                        total.complete(read);
                    }
                })
                .exceptionally(failure -> {
                    total.completeExceptionally(failure);
                    return null;
                });
    }

    @Test
    void continuationsThatBlockDoNotStallOtherCalls() {
        Semaphore release = new Semaphore(0);
        List<CompletableFuture<?>> stuck = new ArrayList<>();
        for (int n = 0; n < Runtime.getRuntime().availableProcessors() + 5; n++) {
            stuck.add(client.consumer("s", "t").nextAsync().thenRun(release::acquireUninterruptibly));
        }
        try {
            Support.fill(client, 1);
            while (!release.hasQueuedThreads()) {
                client.ping();
            }
            assertEquals(List.of("0"), Support.readAll(client, Support.TO_END));
        } finally {
            release.release(stuck.size());
        }
        stuck.forEach(CompletableFuture::join);
    }

    @Test
    void aContinuationMayBlockOnLurcherAndCloseItsClient() {
        Consumer consumer = client.consumer("s", "t");
        CompletableFuture<Void> closed = consumer.nextAsync().thenRun(client::close);
        client.producer("s", "t").enqueue("x");
        closed.join();
        assertThrows(ClosedException.class, client::ping);
    }

    @Test
    void idleConsumersTakeNoThreads() {
        int before = Thread.activeCount();
        List<CompletableFuture<?>> reads = new ArrayList<>();
        for (int n = 0; n < 100; n++) {
            reads.add(client.consumer("s", "t").nextAsync());
        }
        assertTrue(Thread.activeCount() < before + 10);
        client.close();
        reads.forEach(read -> assertInstanceOf(ClosedException.class, Support.failure(read)));
    }
}

package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ProcessorTest {
    private static final ProcessorOptions ENDLESS = ProcessorOptions.builder()
            .group("g")
            .retryDelay(Duration.ofMillis(1))
            .build();
    private static final ProcessorOptions TO_END =
            ENDLESS.toBuilder().stopAtEnd(true).build();
    private static final ProcessorOptions STATEFUL =
            TO_END.toBuilder().state(true).build();

    private final Client client = Support.connect("embedded+temp:");
    private final Logged logged = new Logged();
    private final ExecutorService pool = Executors.newSingleThreadExecutor(work -> new Thread(work, "the caller's"));
    private final List<String> seen = new CopyOnWriteArrayList<>();
    private final CountDownLatch started = new CountDownLatch(1);
    private final CountDownLatch release = new CountDownLatch(1);

    @AfterEach
    void close() {
        release.countDown();
        client.close();
        pool.shutdownNow();
        logged.close();
    }

    private void fill(int count, int keys) {
        try (Producer producer = client.producer("s", "t")) {
            for (int n = 0; n < count; n++) {
                producer.enqueue(Message.builder("" + n).key("k" + n % keys).build());
            }
        }
    }

    private void note(WorkItem item) {
        seen.add(item.payloadAsString());
    }

    private void hold(WorkItem item) throws InterruptedException {
        started.countDown();
        release.await();
        note(item);
    }

    /** What a later processor of the group is given. */
    private List<String> left() {
        seen.clear();
        client.process("s", "t", this::note, TO_END);
        return seen;
    }

    @Test
    void keysRunSideBySideAndEachKeepsItsOrderAndNoThreadRemains() throws Exception {
        fill(200, 4);
        CountDownLatch together = new CountDownLatch(4);
        Map<String, List<Integer>> byKey = new ConcurrentHashMap<>();
        WorkHandler handler = item -> {
            together.countDown();
            together.await();
            byKey.computeIfAbsent(item.keyAsString().orElseThrow(), key -> new ArrayList<>())
                    .add(Integer.valueOf(item.payloadAsString()));
        };
        assertTrue(client.process("s", "t", handler, TO_END).clean());
        for (List<Integer> numbers : byKey.values()) {
            assertEquals(50, numbers.size());
            assertEquals(numbers.stream().sorted().toList(), numbers);
        }
        Support.until(() -> Support.threads("lurcher-handler") == 0);
    }

    @Test
    void whateverAHandlerThrowsIsLoggedAndRetriedWithoutItsChanges() throws Exception {
        fill(1, 1);
        WorkHandler handler = item -> {
            seen.add(item.attempt() + item.stateAsString().orElse(""));
            item.put("changed");
            if (item.attempt() == 1) {
                throw new IOException("no disk \ud800");
            } else if (item.attempt() == 2) {
                throw new AssertionError("no sense");
            }
        };
        client.process("s", "t", handler, STATEFUL);
        assertEquals(List.of("1", "2", "3"), seen);
        assertTrue(logged.await("java.io.IOException: no disk ?").contains("at io.lurcher.ProcessorTest"));
    }

    @Test
    void stateIsCopiedAndABadArgumentThrowsInTheHandler() {
        fill(2, 1);
        WorkHandler handler = item -> {
            seen.add(item.stateAsString().orElse("none") + item.timers().size());
            byte[] state = {'a'};
            item.put(state);
            state[0] = 'b';
            item.state().orElseThrow()[0] = 'c';
            assertThrows(InvalidArgumentException.class, () -> item.setTimer("early", Instant.MIN));
            assertThrows(InvalidArgumentException.class, () -> item.retry(Duration.ofSeconds(-1)));
            assertThrows(NullPointerException.class, () -> item.emit("s", "t", (Message) null));
            seen.add(item.stateAsString().orElseThrow() + item.timers().size());
        };
        client.process("s", "t", handler, STATEFUL.toBuilder().maxAttempts(1).build());
        assertEquals(List.of("none0", "a0", "a0", "a0"), seen);
    }

    @Test
    void aBatchThatThrowsRetriesOnlyTheItemsWithNoOtherEnding() {
        fill(6, 6);
        ProcessorOptions options = TO_END.toBuilder()
                .batchSize(3)
                .concurrency(1)
                .onExhausted(OnExhausted.SKIP)
                .build();
        List<Integer> sizes = new CopyOnWriteArrayList<>();
        BatchHandler handler = items -> {
            sizes.add(items.size());
            if (sizes.size() == 1) {
                items.get(0).reject("unwanted");
                throw new IllegalStateException();
            }
            items.forEach(this::note);
        };
        client.processBatches("s", "t", handler, options);
        assertEquals(3, sizes.get(0));
        assertEquals(Support.numbers(1, 6), seen.stream().sorted().toList());
    }

    @Test
    void aFatalItemIsThrownAndComesAgain() {
        fill(1, 1);
        WorkHandler fatal = item -> item.fail("out of ink");
        Throwable failure = assertThrows(HandlerFailedException.class, () -> client.process("s", "t", fatal, ENDLESS));
        assertTrue(failure.getMessage().contains("out of ink"));
        assertInstanceOf(HandlerFailedException.class, Support.failure(client.processAsync("s", "t", fatal, ENDLESS)));
        assertEquals(List.of("0"), left());
    }

    @Test
    void theCallersExecutorRunsHandlersAndIsFreeWhileThereAreNone() throws Exception {
        fill(50, 20);
        WorkHandler handler = item -> seen.add(Thread.currentThread().getName());
        try (Processor processor = client.processor("s", "t", handler, ENDLESS, pool)) {
            Support.until(() -> processor.status().finished() == 50);
            assertEquals("free", pool.submit(() -> "free").get());
        }
        assertEquals(List.of("the caller's"), seen.stream().distinct().toList());
        assertFalse(pool.isShutdown());
    }

    @Test
    void anExecutorMayRunTasksOnTheSpot() {
        fill(3000, 1);
        WorkHandler handler = item -> seen.add(item.payloadAsString());
        client.processAsync("s", "t", handler, TO_END, Runnable::run).join();
        assertEquals(Support.numbers(0, 3000), seen);
    }

    @Test
    void aFullExecutorCostsNoAttemptAndOneThatIsShutDownFailsTheProcessor() throws Exception {
        fill(1, 1);
        AtomicInteger offers = new AtomicInteger();
        Executor full = task -> {
            if (offers.incrementAndGet() < 4) {
                throw new RejectedExecutionException("no room");
            }
            pool.execute(task);
        };
        client.process("s", "t", item -> seen.add("attempt " + item.attempt()), TO_END, full);
        assertEquals(List.of("attempt 1"), seen);
        logged.await("no room");

        fill(1, 1);
        pool.shutdown();
        Throwable failure =
                assertThrows(HandlerFailedException.class, () -> client.process("s", "t", this::note, TO_END, pool));
        assertTrue(failure.getMessage().contains("executor has been shut down"), failure.getMessage());
        assertEquals(List.of("0"), left());
    }

    @Test
    void interruptingAHandlerStopsTheProcessorAndItsItemComesAgain() throws Exception {
        fill(1, 1);
        try (Processor processor = client.processor("s", "t", this::hold, ENDLESS, pool)) {
            started.await();
            pool.shutdownNow();
            assertEquals(0, processor.waitUntilStopped().abandoned());
        }
        logged.await("thread was interrupted");
        assertEquals(List.of("0"), left());
    }

    @Test
    void interruptingProcessLetsTheRunningItemFinishAndSavesIt() throws Exception {
        fill(1, 1);
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            assertThrows(LurcherInterruptedException.class, () -> client.process("s", "t", this::hold, ENDLESS));
            return Thread.interrupted();
        });
        Thread thread = new Thread(task);
        thread.start();
        started.await();
        thread.interrupt();
        release.countDown();
        assertTrue(task.get());
        assertEquals(List.of(), left());
    }

    @Test
    void cancellingProcessClosesTheProcessor() throws Exception {
        fill(1, 1);
        CompletableFuture<CloseReport> running = client.processAsync("s", "t", this::hold, ENDLESS);
        started.await();
        assertTrue(running.cancel(true));
        release.countDown();
        Support.until(() -> client.getGroup("s", "t", "g").members() == 0);
        assertEquals(List.of(), left());
    }

    @Test
    void anAbandonedHandlerSeesThatItIsCancelledAndAQueuedOneNeverRuns() throws Exception {
        fill(2, 2);
        WorkHandler handler = item -> {
            seen.add("cancelled " + item.isCancelled());
            started.countDown();
            release.await();
            seen.add("cancelled " + item.isCancelled());
        };
        try (Processor processor = client.processor("s", "t", handler, ENDLESS, pool)) {
            started.await();
            Support.until(() -> processor.status().running() == 2);
            assertEquals(
                    2,
                    processor.shutdown(ShutdownOptions.DEFAULTS, Support.SHORT).abandoned());
        }
        release.countDown();
        pool.submit(() -> {}).get();
        assertEquals(List.of("cancelled false", "cancelled true"), seen);
    }

    @Test
    void aHandlerMayCloseItsProcessorButNotWaitForIt() {
        fill(2, 1);
        CompletableFuture<Processor> own = new CompletableFuture<>();
        WorkHandler handler = item -> {
            assertThrows(ConflictException.class, own.get()::shutdown);
            assertThrows(ConflictException.class, own.get()::waitUntilStopped);
            own.get().close();
            note(item);
        };
        try (Processor processor = client.processor("s", "t", handler, ENDLESS)) {
            CompletableFuture<CloseReport> stopped = processor.waitUntilStoppedAsync();
            own.complete(processor);
            assertTrue(stopped.join().clean());
        }
        assertEquals(List.of("0"), seen);
        assertEquals(List.of("1"), left());
    }

    @Test
    void aRunningProcessorIsNotCollectedAndItsEventsEndWithIt() throws Exception {
        client.processor(
                "s", "t", this::note, ENDLESS.toBuilder().group("other").build());
        System.gc();
        fill(1, 1);
        Support.until(() -> seen.size() == 1);
        try (Processor processor = client.processor("s", "t", this::note, TO_END)) {
            List<ProcessorEventKind> kinds = new ArrayList<>();
            processor.events().forEach(event -> kinds.add(event.kind()));
            assertEquals(ProcessorEventKind.ASSIGNED, kinds.get(0));
        }
    }
}

package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What must not harm the host, each in a process of its own. */
class GuestTest {
    @TempDir
    private Path scratch;

    @TempDir
    private Path data;

    private String run(String program) throws Exception {
        return new Jvm(scratch).run(Programs.class, program, data.toString());
    }

    @Test
    void connectReadAndFlushCanBeInterruptedAndCloseStillWorks() throws Exception {
        assertEquals("", run("interrupt"));
    }

    @Test
    void aThreadThatWaitsOnAFrozenServerHoldsUpNeitherTheCollectorNorItsPool() throws Exception {
        assertEquals("", run("share"));
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void virtualThreadsThatWaitFreeTheirCarrierAndCanBeInterrupted() throws Exception {
        Jvm jvm = new Jvm(scratch).with("-Djdk.virtualThreadScheduler.parallelism=1");
        assertEquals("", jvm.run(Programs.class, "virtual"));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it reads /proc")
    void aForkedSubprocessInheritsNothingAndLeavesItsParentUnharmed() throws Exception {
        Jvm jvm = new Jvm(scratch).with("-Djdk.lang.Process.launchMechanism=FORK");
        assertEquals("", jvm.run(Programs.class, "fork", data.toString()));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it reads /proc")
    void idleConsumersAndProcessorsTakeNoThreadsAndLeaveTheCommonPoolFree() throws Exception {
        assertEquals("", run("idle"));
    }

    @Test
    void closesThatRaceWithCallsOrComeFromAHandlerGiveClosed() throws Exception {
        assertEquals("", run("close"));
    }

    @Test
    @NeedsPanics
    void aPanicInACallOrInTheBackgroundFailsCallsAndTheHostLives() throws Exception {
        assertTrue(run("panic").endsWith("alive"));
    }

    @Test
    void aStuckOrThrowingLoggerGetsReconnectsAndCannotStallTraffic() throws Exception {
        String output = run("log");
        assertTrue(output.contains("the logger failed: java.lang.AssertionError: on purpose"), output);
        assertFalse(output.contains("hunter2"), output);
    }

    @Test
    void eventsAndMetricsTellOfTrafficAndHoldNoSecret() throws Exception {
        assertEquals("", run("monitor"));
    }

    static final class Programs {
        private Programs() {}

        static void interrupt(String data) throws Exception {
            try (Server server = new Server(Path.of(data));
                    Client client = Support.connect(server.url);
                    Producer producer = client.producer("s", "t");
                    Consumer consumer = client.consumer("s", "t")) {
                server.freeze();
                producer.enqueue("x");
                for (Runnable call :
                        List.<Runnable>of(() -> Lurcher.connect(server.url), consumer::next, producer::flush)) {
                    assertInstanceOf(LurcherInterruptedException.class, Support.interrupt(call));
                    assertInstanceOf(LurcherInterruptedException.class, Support.interrupt(call, new ForkJoinPool(1)));
                }
                server.thaw();
                assertEquals("x", consumer.next().orElseThrow().payloadAsString());
            }
        }

        static void share(String data) throws Exception {
            try (Server server = new Server(Path.of(data));
                    Client client = Support.connect(server.url)) {
                server.freeze();
                FutureTask<?> direct = new FutureTask<>(client::ping, null);
                Thread thread = new Thread(direct);
                thread.start();
                ForkJoinPool pool = new ForkJoinPool(1);
                CompletableFuture<Thread> worker = new CompletableFuture<>();
                Future<?> pooled = pool.submit(() -> {
                    worker.complete(Thread.currentThread());
                    client.ping();
                });
                Support.until(() -> Support.waits(thread) && Support.waits(worker.join()));

                WeakReference<Object> garbage = new WeakReference<>(new Object());
                CompletableFuture.runAsync(System::gc, pool).join();
                assertNull(garbage.get());
                assertFalse(direct.isDone() || pooled.isDone());
                server.thaw();
                direct.get();
                pooled.get();
            }
        }

        static void virtual() throws Exception {
            Executor threads = (Executor)
                    Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
            try (Client client = Support.connect("embedded+temp:")) {
                Consumer first = client.consumer("s", "t");
                assertInstanceOf(LurcherInterruptedException.class, Support.interrupt(first::next, threads));
                List<CompletableFuture<?>> reads = new ArrayList<>();
                for (int n = 0; n < 20; n++) {
                    reads.add(CompletableFuture.runAsync(client.consumer("s", "t")::next, threads));
                }
                CompletableFuture.runAsync(() -> Support.fill(client, 1), threads)
                        .join();
                reads.forEach(CompletableFuture::join);
            }
        }

        static void fork(String data) throws Exception {
            try (Server server = new Server(Path.of(data));
                    Client embedded = Support.connect("embedded+temp:");
                    Client client = Support.connect(server.url);
                    Producer producer = client.producer("s", "t")) {
                for (String number : Support.numbers(0, Support.repetitions())) {
                    producer.enqueue(number);
                    Process child = new ProcessBuilder("ls", "-l", "/proc/self/fd").start();
                    List<String> open = child.inputReader()
                            .lines()
                            .filter(line -> line.contains("->"))
                            .toList();
                    assertEquals(0, child.waitFor());
                    assertEquals(4, open.size(), "more than the standard three and the listing's own: " + open);
                }
                producer.flush();
                embedded.ping();
                assertEquals(Support.numbers(0, Support.repetitions()), Support.readAll(client, Support.TO_END));
                assertEquals(0, client.metrics().reconnects());
            }
        }

        static void idle(String data) throws Exception {
            try (Server server = new Server(Path.of(data));
                    Client owner = Support.connect(server.url);
                    Client client = Lurcher.connect(
                            server.url,
                            ConnectOptions.builder()
                                    .token(owner.createToken("idle"))
                                    .build())) {
                int before = new File("/proc/self/task").list().length;
                List<CompletableFuture<?>> reads = new ArrayList<>();
                for (int n = 0; n < 100; n++) {
                    reads.add(client.consumer("s", "t").nextAsync());
                }
                client.processor(
                        "s",
                        "t",
                        item -> {},
                        ProcessorOptions.builder().group("g").concurrency(100).build());
                assertTrue(new File("/proc/self/task").list().length < before + 10);
                assertEquals(0, ForkJoinPool.commonPool().getPoolSize());
                Support.fill(client, 1);
                reads.forEach(CompletableFuture::join);
            }
        }

        static void close(String data) throws Exception {
            for (int round = 0; round < Support.repetitions(); round++) {
                Client client = Support.connect("embedded:" + data);
                Support.fill(client, 1);
                ReceivedMessage delivered;
                try (Consumer consumer = client.consumer("s", "t")) {
                    delivered = consumer.next().orElseThrow();
                }
                Producer producer = client.producer("s", "t");
                List<FutureTask<?>> callers = List.of(untilClosed(client::ping), untilClosed(() -> producer.send("x")));
                CountDownLatch closed = new CountDownLatch(1);
                WorkHandler closer = item -> {
                    client.close();
                    closed.countDown();
                };
                if (round % 2 == 0) {
                    client.processor(
                            "s",
                            "t",
                            closer,
                            ProcessorOptions.builder().group("g" + round).build());
                    closed.await();
                }
                client.close();
                client.close();
                for (FutureTask<?> caller : callers) {
                    caller.get();
                }
                assertEquals("0", delivered.payloadAsString());
            }
        }

        static void panic(String data) throws Exception {
            try (Logged logged = new Logged()) {
                Client client = Support.connect("embedded+temp:");
                Support.fill(client, 1);
                client.ensureTopic("s", "idle");
                CompletableFuture<?> read = client.consumer("s", "idle").nextAsync();
                Processor processor = client.processor(
                        "s",
                        "idle",
                        item -> {},
                        ProcessorOptions.builder().group("g").build());
                CompletableFuture<?> stopped = processor.waitUntilStoppedAsync();
                assertThrows(InternalException.class, echo("panic")::await);
                client.ping();
                assertThrows(InternalException.class, echo("panic in the background")::await);
                assertInstanceOf(InternalException.class, Support.failure(read));
                assertInstanceOf(InternalException.class, Support.failure(stopped));
                assertTrue(logged.await("Lurcher has a bug").startsWith("SEVERE"));
                client.close();
                Support.connect("embedded:" + data).close();
                System.out.println("alive");
            }
        }

        static void log(String data) throws Exception {
            Semaphore release = new Semaphore(0);
            try (Logged logged = new Logged(message -> {
                        release.acquireUninterruptibly();
                        throw new AssertionError("on purpose");
                    });
                    Server server = new Server(Path.of(data));
                    Client client = Support.connect(server.url)) {
                server.restart();
                Support.until(release::hasQueuedThreads);
                Support.until(() -> client.metrics().reconnects() == 1);
                Support.fill(client, 100);
                assertEquals(Support.numbers(0, 100), Support.readAll(client, Support.TO_END));
                assertEquals(1, logged.messages.size());
                release.release(1000);
                logged.await("WARNING");
                logged.await("FINE");
                assertFalse(logged.messages.toString().contains("hunter2"));
            }
        }

        static void monitor(String data) throws Exception {
            try (Server server = new Server(Path.of(data))) {
                Client client = Support.connect(server.url);
                List<ClientEvent> events = new ArrayList<>();
                CountDownLatch first = new CountDownLatch(1);
                Thread listener = new Thread(() -> client.events().forEach(event -> {
                    events.add(event);
                    first.countDown();
                }));
                listener.start();
                first.await();
                Support.fill(client, 7);
                String text = client.prometheusMetrics();
                assertEquals(7, client.metrics().total().messagesSent());
                assertTrue(text.lines().anyMatch(it -> it.matches("lurcher_sent_messages_total\\{.*} 7")), text);
                String printed = text + client.metrics() + client;
                client.close();
                listener.join();
                assertFalse(client.events().iterator().hasNext());
                assertEquals(ClientEventKind.CONNECTED, events.get(0).kind());
                assertFalse((printed + events).contains("hunter2"));
            }
        }

        private static Call<Void> echo(String type) {
            return new Call<>(null, Operations.ECHO, null, out -> out.string(type, "type"), in -> null);
        }

        private static FutureTask<?> untilClosed(Runnable call) {
            FutureTask<?> task = new FutureTask<>(() -> assertThrows(ClosedException.class, () -> {
                while (true) {
                    call.run();
                }
            }));
            new Thread(task).start();
            return task;
        }
    }
}

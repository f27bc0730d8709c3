package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Programs that end without closing anything. */
class ExitTest {
    private static final int UNSENT = 200;

    @TempDir
    private Path scratch;

    @TempDir
    private Path data;

    private List<String> stored() {
        try (Client client = Lurcher.connect("embedded:" + data)) {
            return Support.readAll(client, Support.TO_END);
        }
    }

    @Test
    void exitFlushesUnsentMessagesAndPrintsNothing() throws Exception {
        assertEquals("", new Jvm(scratch).run(Programs.class, "leave", "embedded:" + data, ""));
        assertEquals(Support.numbers(0, 5000), stored());
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs GNU env")
    void ctrlCDuringAReadFlushesAndEndsTheProgram() throws Exception {
        assertEquals("", new Jvm(scratch).endedByCtrlC().run(Programs.class, "readUntilCtrlC", "embedded:" + data));
        assertEquals(Support.numbers(0, 5000), stored());
    }

    @Test
    void exitWarnsOfMessagesThatItCannotSend() throws Exception {
        try (Server server = new Server(data)) {
            String output = new Jvm(scratch).run(Programs.class, "leave", server.url, Long.toString(server.pid()));
            assertTrue(output.startsWith("lurcher: ") && output.contains("5000"), output);
            assertFalse(output.contains("hunter2"), output);
        }
    }

    @Test
    void anApplicationCanTakeOverTheShutdown() throws Exception {
        Jvm jvm = new Jvm(scratch).with("-Dlurcher.shutdownHook=false");
        assertEquals("", jvm.run(Programs.class, "closeInOwnHook", "embedded:" + data));
        assertEquals(Support.numbers(0, 3), stored());
    }

    @Test
    void aHandlerThatExitsIsAbandonedWithAWarning() throws Exception {
        String output = new Jvm(scratch).run(Programs.class, "exitInAHandler");
        assertTrue(output.startsWith("lurcher: "), output);
    }

    /** Each child has a time limit of its own. */
    @Test
    @Timeout(value = 1, unit = TimeUnit.DAYS)
    void exitsWithCallsInFlightNeitherCrashNorHangNorLoseInSilence() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try (Server server = new Server(data);
                Client client = Lurcher.connect(server.url)) {
            String token = client.createToken("exits");
            List<Callable<Boolean>> exits = new ArrayList<>();
            for (String number : Support.numbers(0, Support.repetitions())) {
                exits.add(() -> {
                    String stream = "s" + number;
                    List.of("t", "busy", "idle").forEach(topic -> client.ensureTopic(stream, topic));
                    String output = new Jvm(scratch).run(Programs.class, "leaveBusy", server.url, token, number);
                    boolean flushed = client.getTopic(stream, "t").messages() == UNSENT;
                    assertTrue(output.lines().allMatch(line -> line.startsWith("lurcher: ")), output);
                    assertTrue(flushed || output.contains("messages"), "lost in silence: " + output);
                    client.deleteStream(stream);
                    return flushed;
                });
            }
            int flushed = 0;
            for (Future<Boolean> exit : pool.invokeAll(exits)) {
                flushed += exit.get() ? 1 : 0;
            }
            System.out.println(exits.size() + " exits, of which " + flushed + " flushed and the others warned");
            assertTrue(flushed > 0);
        } finally {
            pool.shutdownNow();
        }
    }

    static final class Programs {
        /** Keeps the collector from closing them first. */
        private static final List<Object> OPEN = new ArrayList<>();

        private Programs() {}

        static void leave(String url, String pidToFreeze) throws Exception {
            Client client = Support.connect(url);
            client.ensureTopic("s", "idle");
            client.consumer("s", "idle").nextAsync();
            Producer producer = client.producer("s", "t");
            OPEN.add(producer);
            if (!pidToFreeze.isEmpty()) {
                Server.freeze(Long.parseLong(pidToFreeze));
            }
            Support.numbers(0, 5000).forEach(producer::enqueue);
        }

        static void readUntilCtrlC(String url) throws Exception {
            Client client = Support.connect(url);
            client.ensureTopic("s", "idle");
            Consumer consumer = client.consumer("s", "idle");
            Thread reader = new Thread(() -> assertThrows(ClosedException.class, consumer::next));
            reader.start();
            Support.until(() -> Support.waits(reader));
            Producer producer = client.producer("s", "t");
            OPEN.add(producer);
            Support.numbers(0, 5000).forEach(producer::enqueue);
            new ProcessBuilder(
                            "sh", "-c", "kill -INT " + ProcessHandle.current().pid())
                    .start();
            new CountDownLatch(1).await();
        }

        static void closeInOwnHook(String url) {
            Client client = Support.connect(url);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                Support.fill(client, 3);
                client.close();
            }));
        }

        static void exitInAHandler() {
            Client client = Support.connect("embedded+temp:");
            Support.fill(client, 1);
            client.process(
                    "s",
                    "t",
                    item -> System.exit(0),
                    ProcessorOptions.builder().group("g").build());
        }

        static void leaveBusy(String url, String token, String number) throws Exception {
            Client client =
                    Lurcher.connect(url, ConnectOptions.builder().token(token).build());
            String stream = "s" + number;
            client.consumer(stream, "idle").nextAsync();
            Producer busy = client.producer(stream, "busy");
            Engine.daemon("sender", () -> sendUntilClosed(busy)).start();
            CountDownLatch handling = new CountDownLatch(1);
            client.processor(
                    stream,
                    "busy",
                    item -> handling.countDown(),
                    ProcessorOptions.builder().group("g").build());
            handling.await();
            Producer producer = client.producer(stream, "t");
            OPEN.add(producer);
            Support.numbers(0, UNSENT).forEach(producer::enqueue);
            if (Integer.parseInt(number) % 2 == 0) {
                System.exit(0);
            }
        }

        private static void sendUntilClosed(Producer producer) {
            try {
                while (true) {
                    producer.send("x");
                }
            } catch (LurcherException e) {
                OPEN.add(e);
            }
        }
    }
}

package io.lurcher;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** The soak program (soak/README.md). The lasting pair blocks, and each round's own uses futures. */
final class Soak {
    private static final String STREAM = "java";
    private static final String URL = System.getenv("LURCHER_URL");
    private static final Message MESSAGE =
            Message.builder("x".repeat(100)).key("key").header("source", "soak").build();

    private static int calls;

    private Soak() {}

    public static void main(String[] args) throws IOException {
        BufferedReader rounds = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (Client client = Lurcher.connect(URL)) {
            client.ensureTopic(STREAM, "lasting");
            client.ensureTopic(STREAM, "passing");
            ConnectOptions login =
                    ConnectOptions.builder().token(client.createToken(STREAM)).build();
            try (Producer producer = client.producer(STREAM, "lasting");
                    Consumer consumer = client.consumer(STREAM, "lasting")) {
                while (rounds.readLine() != null) {
                    calls = 0;
                    openExchangeAndClose(login);
                    exchange(client, producer, consumer);
                    System.out.println("calls " + calls);
                }
            }
        }
        System.out.println("handles " + Native.openHandles());
    }

    private static void exchange(Client client, Producer producer, Consumer consumer) {
        repeat(240, () -> producer.enqueue(MESSAGE));
        repeat(1, producer::flush);
        repeat(10, () -> producer.send(MESSAGE));
        repeat(250, () -> check(consumer.next()));
        repeat(2, () -> expect(NotFoundException.class, () -> client.getTopic(STREAM, "missing")));
        repeat(2, () -> expect(LurcherTimeoutException.class, () -> consumer.next(Duration.ofMillis(1))));
    }

    private static void openExchangeAndClose(ConnectOptions login) {
        ConsumerOptions group = ConsumerOptions.builder().group("soak").build();
        try (Client client = Lurcher.connectAsync(URL, login).join();
                Producer producer = client.producerAsync(STREAM, "passing").join();
                Consumer consumer =
                        client.consumerAsync(STREAM, "passing", group).join()) {
            repeat(240, () -> producer.enqueueAsync(MESSAGE).join());
            repeat(1, () -> producer.flushAsync().join());
            repeat(10, () -> producer.sendAsync(MESSAGE).join());
            repeat(250, () -> check(consumer.nextAsync().join()));
            repeat(2, () -> expect(NotFoundException.class, client.getTopicAsync(STREAM, "missing")::join));
            repeat(2, () -> cancel(consumer.nextAsync()));
            consumer.commit();
        }
    }

    private static void repeat(int times, Runnable call) {
        for (int n = 0; n < times; n++) {
            call.run();
            calls++;
        }
    }

    private static void check(Optional<ReceivedMessage> read) {
        if (!Arrays.equals(MESSAGE.payload(), read.orElseThrow().payload())) {
            throw new IllegalStateException("read " + read);
        }
    }

    private static void cancel(CompletableFuture<?> read) {
        if (!read.cancel(true)) {
            throw new IllegalStateException("an empty topic gave " + read.join());
        }
    }

    private static void expect(Class<? extends LurcherException> type, Runnable call) {
        try {
            call.run();
        } catch (LurcherException | CompletionException e) {
            if (type.isInstance(e) || type.isInstance(e.getCause())) {
                return;
            }
            throw e;
        }
        throw new IllegalStateException("expected " + type);
    }
}

package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrozenServerTest {
    private Server server;
    private Client client;
    private Producer producer;

    @BeforeEach
    void connectAndFreeze(@TempDir Path directory) throws Exception {
        server = new Server(directory);
        client = Support.connect(server.url);
        producer = client.producer(
                "s", "t", ProducerOptions.builder().bufferBytes(1024).build());
        server.freeze();
    }

    @AfterEach
    void stop() {
        server.close();
        client.closeAsync(Support.SHORT).exceptionally(undelivered -> null).join();
    }

    @Test
    void eachTimeoutSaysWhetherTheWriteMayHaveHappened() {
        assertThrows(LurcherTimeoutException.class, () -> client.getStream("s", Support.SHORT));
        assertInstanceOf(LurcherTimeoutException.class, Support.failure(client.pingAsync(Support.SHORT)));
        producer.enqueue("x");
        assertFalse(assertThrows(OutcomeUnknownException.class, () -> producer.flush(Support.SHORT))
                .retryable());
    }

    @Test
    void connectCallsAndFlushCanBeInterruptedAndTheClientGoesOn() throws Exception {
        producer.enqueue("x");
        for (Runnable call : List.<Runnable>of(() -> Lurcher.connect(server.url), client::ping, producer::flush)) {
            assertInstanceOf(LurcherInterruptedException.class, Support.interrupt(call));
        }
        server.thaw();
        producer.close();
        assertEquals(List.of("x"), Support.readAll(client, Support.TO_END));
    }

    @Test
    void enqueueWaitsForRoom() throws Exception {
        producer.enqueue(new byte[1024]);
        assertThrows(BufferFullException.class, () -> producer.enqueue("refused", Support.SHORT));
        assertInstanceOf(LurcherInterruptedException.class, Support.interrupt(() -> producer.enqueue("cancelled")));
        CompletableFuture<Void> waiting = producer.enqueueAsync("accepted");
        server.thaw();
        waiting.join();
        producer.flush();
        assertEquals(List.of("\0".repeat(1024), "accepted"), Support.readAll(client, Support.TO_END));
    }

    @Test
    void anInterruptedCloseReportsWhatItCouldNotDeliver() throws Exception {
        producer.enqueue("x");
        DeliveryFailedException failure =
                assertInstanceOf(DeliveryFailedException.class, Support.interrupt(producer::close));
        assertEquals("x", failure.undelivered().get(0).message().payloadAsString());
        assertThrows(ClosedException.class, producer::flush);
    }

    @Test
    void aFailedCloseDoesNotMaskTheExceptionInFlight() throws Exception {
        server.thaw();
        Producer hasty = client.producer(
                "s",
                "t",
                ProducerOptions.builder().deliveryTimeout(Support.SHORT).build());
        server.freeze();
        ArithmeticException thrown = assertThrows(ArithmeticException.class, () -> {
            try (hasty) {
                hasty.enqueue("x");
                throw new ArithmeticException();
            }
        });
        assertInstanceOf(DeliveryFailedException.class, thrown.getSuppressed()[0]);
    }
}

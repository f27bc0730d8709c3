package io.lurcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReadingTest {
    private final Client client = Support.connect("embedded+temp:");

    @AfterEach
    void close() {
        Thread.interrupted();
        client.close();
    }

    @Test
    void aLoopReadsEverythingInOrderAndItsGroupResumesAfterIt() {
        Support.fill(client, 2500);
        assertEquals(Support.numbers(0, 2500), Support.readAll(client, Support.GROUP));
        assertEquals(List.of(), Support.readAll(client, Support.GROUP));
    }

    @Test
    void breakLeavesTheMessageToComeAgain() {
        Support.fill(client, 5);
        try (Consumer consumer = client.consumer("s", "t", Support.GROUP)) {
            for (ReceivedMessage message : consumer) {
                if (message.offset() == 2) {
                    break;
                }
            }
        }
        assertEquals(Support.numbers(2, 5), Support.readAll(client, Support.GROUP));
    }

    @Test
    void anExceptionInAParallelStreamLeavesTheMessageToComeAgain() {
        Support.fill(client, 50);
        assertThrows(ArithmeticException.class, () -> {
            try (Consumer consumer = client.consumer("s", "t", Support.GROUP)) {
                consumer.stream().parallel().forEach(message -> {
                    if (message.offset() == 3) {
                        throw new ArithmeticException();
                    }
                });
            }
        });
        assertEquals(Support.numbers(3, 50), Support.readAll(client, Support.GROUP));
    }

    @Test
    void readingByMessageAndByBatchCanBeMixed() {
        Support.fill(client, 25);
        List<ReceivedMessage> read = new ArrayList<>();
        try (Consumer consumer = client.consumer(
                "s", "t", Support.TO_END.toBuilder().batchSize(10).build())) {
            read.add(consumer.iterator().next());
            read.add(consumer.iterator().next());
            read.addAll(consumer.nextBatchAsync().join().orElseThrow());
            for (List<ReceivedMessage> batch : consumer.batches()) {
                assertTrue(batch.size() <= 10);
                read.addAll(batch);
            }
        }
        client.close();
        assertEquals(
                Support.numbers(0, 25),
                read.stream().map(ReceivedMessage::payloadAsString).toList());
    }

    @Test
    void seekDropsWhatWasFetchedAhead() {
        Support.fill(client, 10);
        try (Consumer consumer = client.consumer("s", "t")) {
            assertEquals(0, consumer.next().orElseThrow().offset());
            consumer.seek(Position.offset(7));
            assertEquals(7, consumer.next().orElseThrow().offset());
        }
    }

    @Test
    void commitOfAMessageCoversItsPartitionUpToIt() {
        Support.fill(client, 5);
        try (Consumer consumer = client.consumer(
                "s", "t", Support.GROUP.toBuilder().commit(Commit.MANUAL).build())) {
            consumer.commit(consumer.stream().toList().get(1));
        }
        assertEquals(Support.numbers(2, 5), Support.readAll(client, Support.GROUP));
    }

    @Test
    void aReadThatTimesOutOrIsInterruptedConsumesNothing() throws Exception {
        try (Consumer consumer = client.consumer("s", "t")) {
            assertTrue(assertThrows(LurcherTimeoutException.class, () -> consumer.next(Support.SHORT))
                    .retryable());
            assertInstanceOf(LurcherInterruptedException.class, Support.interrupt(consumer::next));
            Support.fill(client, 2);
            assertEquals(0, consumer.next().orElseThrow().offset());

            Thread.currentThread().interrupt();
            assertThrows(LurcherInterruptedException.class, consumer::next);
            assertEquals(List.of(0L), consumer.assignment());
            assertTrue(Thread.interrupted());
            assertEquals(1, consumer.next().orElseThrow().offset());
        }
    }

    @Test
    void interruptionsThatRaceWithArrivalsLoseNoMessage() throws Exception {
        ConsumerOptions eager =
                Support.TO_END.toBuilder().batchSize(1).prefetchBytes(1).build();
        Support.fill(client, 300);
        try (Consumer consumer = client.consumer("s", "t", eager)) {
            FutureTask<List<String>> reading = new FutureTask<>(() -> {
                List<String> read = new ArrayList<>();
                while (read.size() < 300) {
                    try {
                        read.add(consumer.next().orElseThrow().payloadAsString());
                    } catch (LurcherInterruptedException e) {
                        assertTrue(Thread.interrupted());
                    }
                }
                return read;
            });
            Thread reader = new Thread(reading);
            reader.start();
            while (!reading.isDone()) {
                reader.interrupt();
                LockSupport.parkNanos(100_000);
            }
            assertEquals(Support.numbers(0, 300), reading.get());
        }
    }

    @Test
    void threadsThatSendAndReadLargeMessagesNeverSeeEachOthersBytes() throws Exception {
        List<FutureTask<?>> tasks = new ArrayList<>();
        for (String topic : Support.numbers(0, 6)) {
            client.ensureTopic("s", topic);
            FutureTask<?> task = new FutureTask<>(() -> exchangeGrowingMessages(topic), null);
            tasks.add(task);
            new Thread(task).start();
        }
        for (FutureTask<?> task : tasks) {
            task.get();
        }
    }

    private void exchangeGrowingMessages(String topic) {
        List<String> sent = new ArrayList<>();
        try (Producer producer = client.producer("s", topic)) {
            for (int size = 1; size < 300_000; size += size / 2 + 1) {
                String payload = topic.repeat(size);
                producer.enqueue(payload);
                producer.sendBatch(List.of(Message.of(payload), Message.of("end")));
                sent.addAll(List.of(payload, payload, "end"));
            }
            List<String> small = Support.numbers(0, 1000).stream()
                    .map(it -> it + topic.repeat(50))
                    .toList();
            List<Message> batch =
                    new ArrayList<>(small.stream().map(Message::of).toList());
            batch.add(Message.builder("refused").partition(-1).build());
            assertThrows(InvalidArgumentException.class, () -> producer.sendBatch(batch));
            producer.sendBatchAsync(batch.subList(0, small.size())).join();
            sent.addAll(small);
        }
        try (Consumer consumer = client.consumer(
                "s", topic, Support.TO_END.toBuilder().batchSize(8).build())) {
            List<ReceivedMessage> kept = consumer.stream().toList();
            assertEquals(
                    sent, kept.stream().map(ReceivedMessage::payloadAsString).toList());
        }
    }

    @Test
    void overlappingReadsAreAConflict() {
        try (Consumer consumer = client.consumer("s", "t")) {
            CompletableFuture<Optional<ReceivedMessage>> first = consumer.nextAsync();
            assertThrows(ConflictException.class, consumer::next);
            Support.fill(client, 1);
            assertEquals(0, first.join().orElseThrow().offset());
        }
    }
}

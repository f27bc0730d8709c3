import io.lurcher.Client;
import io.lurcher.Consumer;
import io.lurcher.ConsumerOptions;
import io.lurcher.Lurcher;
import io.lurcher.Message;
import io.lurcher.OffsetRange;
import io.lurcher.Producer;
import io.lurcher.ReceivedMessage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Carries out one order of the benchmark (bench/README.md). Many senders are chains of futures; other tasks block. */
public final class Contender {
    private static final int STEP = 1000;
    private static final BufferedReader INPUT =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    private final String workload;
    private final String stream;
    private final String topic;
    private final String group;
    private final long messages;
    private final byte[] payload;
    private final int tasks;
    private final List<Steps> steps = new ArrayList<>();
    private long sum;

    private Contender(String[] order) {
        workload = order[0];
        stream = order[1];
        topic = order[2];
        group = order[3];
        messages = Long.parseLong(order[4]);
        payload = "x".repeat(Integer.parseInt(order[5])).getBytes(StandardCharsets.UTF_8);
        tasks = Integer.parseInt(order[6]);
    }

    /** Takes orders until its input ends. */
    public static void main(String[] args) throws IOException {
        try (Client client = Lurcher.connect(System.getenv("LURCHER_URL"))) {
            System.out.println("ready");
            for (String order = INPUT.readLine(); order != null; order = INPUT.readLine()) {
                new Contender(order.split(" ")).run(client);
            }
        }
    }

    private void run(Client client) throws IOException {
        switch (workload) {
            case "batches" -> produce(client, this::batches);
            case "enqueue" -> produce(client, this::enqueue);
            case "sends" -> produce(client, tasks == 1 ? this::sendBlocking : this::sendInChains);
            case "read" -> consume(client, ConsumerOptions.builder().batchSize(10_000), this::read);
            case "iterate" -> consume(client, ConsumerOptions.builder().group(group), this::iterate);
            default -> throw new IllegalArgumentException("no workload " + workload);
        }
        System.out.println(steps.stream()
                .flatMapToLong(Steps::nanos)
                .mapToObj(Long::toString)
                .collect(Collectors.joining(" ", "steps ", "")));
    }

    private void produce(Client client, ToLongFunction<Producer> work) throws IOException {
        try (Producer producer = client.producer(stream, topic)) {
            measure(() -> work.applyAsLong(producer));
        }
    }

    private void consume(Client client, ConsumerOptions.Builder options, ToLongFunction<Consumer> work)
            throws IOException {
        try (Consumer consumer = client.consumer(stream, topic, options.build())) {
            measure(() -> work.applyAsLong(consumer));
        }
    }

    private void measure(LongSupplier work) throws IOException {
        long began = System.nanoTime();
        long count = work.getAsLong();
        long nanos = System.nanoTime() - began;
        System.out.println("done " + nanos + " " + count + " " + sum);
        INPUT.readLine();
    }

    private Steps newSteps() {
        Steps added = new Steps();
        steps.add(added);
        return added;
    }

    /** Starts every task, and adds up their counts. */
    private long together(IntFunction<CompletableFuture<Long>> task) {
        return IntStream.range(0, tasks).mapToObj(task).toList().stream()
                .mapToLong(CompletableFuture::join)
                .sum();
    }

    private long batches(Producer producer) {
        Executor threads = work -> new Thread(work).start();
        return together(task -> {
            Steps own = newSteps();
            return CompletableFuture.supplyAsync(() -> sendBatches(producer, task, own), threads);
        });
    }

    private long sendBatches(Producer producer, int task, Steps own) {
        long acknowledged = 0;
        for (long left = messages / tasks; left > 0; left -= STEP) {
            acknowledged += producer.sendBatch(batch((int) Math.min(left, STEP), task)).ranges().stream()
                    .mapToLong(OffsetRange::count)
                    .sum();
            own.mark();
        }
        return acknowledged;
    }

    private List<Message> batch(int size, int task) {
        List<Message> batch = new ArrayList<>(size);
        for (int n = 0; n < size; n++) {
            batch.add(
                    tasks == 1
                            ? Message.of(payload)
                            : Message.builder(payload).partition(task).build());
        }
        return batch;
    }

    private long enqueue(Producer producer) {
        Steps own = newSteps();
        for (long n = 1; n <= messages; n++) {
            producer.enqueue(payload);
            if (n % STEP == 0) {
                own.mark();
            }
        }
        producer.flush();
        return messages;
    }

    private long sendBlocking(Producer producer) {
        Steps own = newSteps();
        for (long n = 0; n < messages; n++) {
            producer.send(payload);
            own.mark();
        }
        return messages;
    }

    private long sendInChains(Producer producer) {
        return together(task -> {
            CompletableFuture<Long> done = new CompletableFuture<>();
            sendNext(producer, 0, newSteps(), done);
            return done;
        });
    }

    private void sendNext(Producer producer, long sent, Steps own, CompletableFuture<Long> done) {
        if (sent == messages / tasks) {
            done.complete(sent);
            return;
        }
        producer.sendAsync(payload).whenComplete((receipt, failure) -> {
            if (failure == null) {
                own.mark();
                sendNext(producer, sent + 1, own, done);
            } else {
                done.completeExceptionally(failure);
            }
        });
    }

    private long read(Consumer consumer) {
        Steps own = newSteps();
        long count = 0;
        while (count < messages) {
            List<ReceivedMessage> batch = consumer.nextBatch().orElseThrow();
            batch.forEach(this::touch);
            count += batch.size();
            own.mark();
        }
        return count;
    }

    private long iterate(Consumer consumer) {
        Steps own = newSteps();
        long count = 0;
        for (ReceivedMessage message : consumer) {
            touch(message);
            if (++count % STEP == 0) {
                own.mark();
            }
            if (count == messages) {
                break;
            }
        }
        return count;
    }

    private void touch(ReceivedMessage message) {
        byte[] bytes = message.payload();
        sum += bytes.length + Byte.toUnsignedInt(bytes[bytes.length - 1]);
    }
}

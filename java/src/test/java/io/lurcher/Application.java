package io.lurcher;

/** What {@link LoadingTest} deploys. Each run uses every sort of thread that the SDK has. */
public final class Application implements Runnable, AutoCloseable {
    /** Static, so that a client which is left open is reachable for as long as its class loader is. */
    private static Client client;

    @Override
    public void run() {
        if (client == null) {
            client = Lurcher.connect("embedded+temp:");
            client.ensureTopic("s", "t");
        }
        try (Producer producer = client.producer("s", "t")) {
            producer.enqueue("buffered");
            producer.sendAsync("sent").join();
        }
        ProcessorOptions options =
                ProcessorOptions.builder().group("g").stopAtEnd(true).build();
        try (Processor processor = client.processor("s", "t", item -> {}, options)) {
            processor.waitUntilStopped();
            if (processor.status().finished() != 2) {
                throw new IllegalStateException("expected two items in " + processor.status());
            }
        }
    }

    @Override
    public void close() {
        client.close();
    }
}

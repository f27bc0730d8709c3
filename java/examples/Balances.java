import io.lurcher.Client;
import io.lurcher.Consumer;
import io.lurcher.ConsumerOptions;
import io.lurcher.Lurcher;
import io.lurcher.Message;
import io.lurcher.ProcessorOptions;
import io.lurcher.Producer;
import io.lurcher.TopicOptions;
import io.lurcher.WorkItem;
import java.util.Map;
import java.util.TreeMap;

/** Keeps each account's balance as a processor's state, over two runs of the processor. */
public final class Balances {
    private Balances() {}

    /** Runs the example. */
    public static void main(String[] args) {
        try (Client client = Lurcher.connect("embedded+temp:")) {
            client.ensureTopic(
                    "bank", "payments", TopicOptions.builder().partitions(2).build());
            client.ensureTopic("bank", "balances");
            ProcessorOptions options = ProcessorOptions.builder()
                    .group("ledger")
                    .state(true)
                    .stopAtEnd(true)
                    .build();
            for (int run = 0; run < 2; run++) {
                pay(client);
                client.process("bank", "payments", Balances::book, options);
            }

            Map<String, String> balances = latest(client);
            System.out.println("the balances are " + balances);
            if (!balances.equals(Map.of("ada", "500", "bob", "500"))) {
                throw new IllegalStateException("expected 500 in each account");
            }
        }
    }

    // splice: handler
    private static void book(WorkItem item) {
        long balance = item.stateAsString().map(Long::parseLong).orElse(0L) + Long.parseLong(item.payloadAsString());
        item.put(Long.toString(balance));
        var update = Message.builder(Long.toString(balance)).key(item.key().orElseThrow());
        item.emit("bank", "balances", update.build());
    }
    // splice: end

    private static void pay(Client client) {
        try (Producer producer = client.producer("bank", "payments")) {
            for (int n = 0; n < 100; n++) {
                producer.enqueue(
                        Message.builder("5").key(n % 2 == 0 ? "ada" : "bob").build());
            }
        }
    }

    private static Map<String, String> latest(Client client) {
        Map<String, String> balances = new TreeMap<>();
        try (Consumer consumer = client.consumer(
                "bank", "balances", ConsumerOptions.builder().stopAtEnd(true).build())) {
            consumer.forEach(message -> balances.put(message.keyAsString().orElseThrow(), message.payloadAsString()));
        }
        return balances;
    }
}

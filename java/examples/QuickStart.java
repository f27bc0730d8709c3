import io.lurcher.Client;
import io.lurcher.Consumer;
import io.lurcher.ConsumerOptions;
import io.lurcher.Durability;
import io.lurcher.Lurcher;
import io.lurcher.Message;
import io.lurcher.Producer;
import io.lurcher.ReceivedMessage;
import io.lurcher.TopicOptions;

/** Sends two messages and reads them back. */
public final class QuickStart {
    private QuickStart() {}

    /** Runs the example. */
    public static void main(String[] args) {
        // splice: quick
        try (Client client = Lurcher.connect("embedded+temp:")) { // or "embedded:./data", "iggy://user:password@host"
            var persisted = TopicOptions.builder().durability(Durability.PERSISTED);
            client.ensureTopic("shop", "orders", persisted.build());

            try (Producer producer = client.producer("shop", "orders")) {
                var paid = Message.builder("paid").key("customer-7").header("source", "web");
                producer.send(paid.build()); // acknowledged
                producer.enqueue("shipped"); // buffered
                producer.flush();
            }

            var billing = ConsumerOptions.builder().group("billing").stopAtEnd(true);
            try (Consumer consumer = client.consumer("shop", "orders", billing.build())) {
                for (ReceivedMessage message : consumer) {
                    System.out.println(message.offset() + " " + message.payloadAsString());
                }
            }
        }
        // splice: end
    }
}

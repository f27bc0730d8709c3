import io.lurcher.Client;
import io.lurcher.Consumer;
import io.lurcher.ConsumerOptions;
import io.lurcher.Durability;
import io.lurcher.Lurcher;
import io.lurcher.Message;
import io.lurcher.Producer;
import io.lurcher.Receipt;
import io.lurcher.ReceivedMessage;
import io.lurcher.TopicOptions;

/** Creates a persisted topic, sends to it and reads it in a group. The optional argument is the URL. */
public final class Orders {
    private static final int EVENTS = 1000;

    private Orders() {}

    /** Runs the example. */
    public static void main(String[] args) {
        try (Client client = Lurcher.connect(args.length > 0 ? args[0] : "embedded+temp:")) {
            TopicOptions options = TopicOptions.builder()
                    .partitions(3)
                    .durability(Durability.PERSISTED)
                    .build();
            client.ensureTopic("shop", "orders", options);
            Durability durability = client.getTopic("shop", "orders").durability();
            System.out.println("the topic shop/orders is " + durability);

            try (Producer producer = client.producer("shop", "orders")) {
                Receipt receipt = producer.send(Message.builder("paid")
                        .key("customer-7")
                        .header("source", "web")
                        .build());
                System.out.println("sent one message: " + receipt);
                for (int n = 0; n < EVENTS; n++) {
                    producer.enqueue(Message.builder("event " + n)
                            .key("customer-" + n % 50)
                            .build());
                }
                producer.flush();
                System.out.println("enqueued and flushed " + EVENTS + " more");
            }

            int count = 0;
            ConsumerOptions billing =
                    ConsumerOptions.builder().group("billing").stopAtEnd(true).build();
            try (Consumer consumer = client.consumer("shop", "orders", billing)) {
                for (ReceivedMessage message : consumer) {
                    count++;
                    if (message.headers().contains("source")) {
                        System.out.println("read " + message.payloadAsString() + " with " + message.headers());
                    }
                }
            }
            System.out.println("read " + count + " messages in the group billing");

            if (!durability.equals(Durability.PERSISTED) || count < EVENTS + 1) {
                throw new IllegalStateException("expected " + (EVENTS + 1) + " messages from a persisted topic");
            }
        }
    }
}

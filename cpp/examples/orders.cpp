// Creates a persisted topic, sends to it and reads it back. Usage: orders [URL]

#include <lurcher/lurcher.hpp>

#include <chrono>
#include <iostream>
#include <string>

using namespace std::chrono_literals;

int main(int argc, char* argv[]) try {
    const char* url = argc > 1 ? argv[1] : "embedded+temp:";

    // splice: quick
    const auto client = lurcher::connect(url); // "embedded:./data" or "iggy://user:password@host:8090"
    client.ensure_topic("shop", "orders", {.partitions = 3, .durability = lurcher::Durability::Persisted});

    // splice: end
    const auto topic = client.get_topic("shop", "orders");
    std::cout << "topic " << topic.name << " has " << topic.partitions << " partitions and is " << topic.durability
              << '\n';

    // splice: quick
    const auto producer = client.producer("shop", "orders");
    const auto receipt = producer.send({.payload = "paid", .key = "customer-7", .headers = {{"source", "web"}}});
    std::cout << "sent a message to partition " << receipt.partition.value() << '\n';

    constexpr int events = 1000;
    for (int n = 0; n < events; ++n) {
        producer.enqueue({.payload = "event " + std::to_string(n), .key = "customer-" + std::to_string(n % 50)});
    }
    producer.flush({.timeout = 30s});

    // splice: end
    std::cout << "sent " << events << " more\n";

    // splice: quick
    int read = 0;
    for (const auto& message : client.consumer("shop", "orders", {.group = "billing", .stop_at_end = true})) {
        if (const auto source = message.headers.get<std::string>("source")) {
            std::cout << "read \"" << message.payload.text() << "\" from " << *source << '\n';
        }
        ++read;
    }
    // splice: end
    std::cout << "read " << read << " messages in group billing\n";

    if (topic.durability != lurcher::Durability::Persisted || read < events + 1) {
        std::cerr << "the topic is not persisted, or messages are missing\n";
        return 1;
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

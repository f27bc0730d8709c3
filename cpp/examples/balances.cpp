// Keeps each account's balance as state, with accounts handled in parallel. Usage: balances [URL]

#include <lurcher/lurcher.hpp>

#include <charconv>
#include <iostream>
#include <map>
#include <optional>
#include <string>

namespace {

std::optional<long> number(const lurcher::Bytes& bytes) {
    const std::string_view text = bytes.text();
    long value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

// splice: book
void book(const lurcher::WorkItem& item) {
    const auto amount = number(item.payload());
    if (!amount) {
        item.reject("the amount is not a number");
        return;
    }
    const auto balance = std::to_string(number(item.state().value_or("0")).value() + *amount);
    item.put(balance);
    item.emit("bank", "balances", {.payload = balance, .key = item.key()});
}
// splice: end

} // namespace

int main(int argc, char* argv[]) try {
    const auto client = lurcher::connect(argc > 1 ? argv[1] : "embedded+temp:");
    for (const char* topic : {"payments", "balances", "refused"}) {
        client.ensure_topic("bank", topic);
    }

    const auto producer = client.producer("bank", "payments");
    for (int n = 1; n <= 100; ++n) {
        producer.enqueue({.payload = std::to_string(n), .key = n % 2 == 0 ? "ann" : "bob"});
    }
    producer.send({.payload = "plenty", .key = "bob"});

    // splice: process
    const auto report =
        client.process("bank", "payments", book,
                       {.group = "ledger", .stop_at_end = true, .dead_letter_topic = "refused", .state = true});
    // splice: end
    std::cout << report << '\n';

    std::map<std::string, long> balances;
    for (const auto& message : client.consumer("bank", "balances", {.stop_at_end = true})) {
        balances[std::string(message.key.value().text())] = number(message.payload).value();
    }
    for (const auto& [account, balance] : balances) {
        std::cout << account << " has " << balance << '\n';
    }
    return report.clean && balances["ann"] >= 2550 && balances["bob"] >= 2500 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

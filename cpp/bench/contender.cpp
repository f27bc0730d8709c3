// The C++ SDK as a contender. bench/README.md describes the orders and the workloads.

#include <lurcher/lurcher.hpp>

#include <chrono>
#include <cstdlib>
#include <future>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t batch_size = 1000;

struct Order {
    std::string workload;
    std::string stream;
    std::string topic;
    std::string group;
    std::uint64_t messages = 0;
    std::size_t size = 0;
    std::uint32_t tasks = 0;
};

/// What one task has done, or all of them.
struct Tally {
    std::uint64_t messages = 0;
    std::uint64_t sum = 0;
    std::vector<std::chrono::nanoseconds> steps;
    Clock::time_point step_began = Clock::now();

    void step(std::uint64_t count) {
        const auto now = Clock::now();
        steps.push_back(now - std::exchange(step_began, now));
        messages += count;
    }

    void touch(const lurcher::Bytes& payload) {
        sum += payload.size() + std::to_integer<std::uint64_t>(payload.span().back());
    }
};

Tally batches(const lurcher::Producer& producer, const lurcher::Message& message, std::uint64_t quota) {
    Tally tally;
    while (tally.messages < quota) {
        std::uint64_t acknowledged = 0;
        const auto receipt = producer.send_batch(std::vector(batch_size, message));
        for (const auto& range : receipt.ranges) {
            acknowledged += range.count;
        }
        tally.step(acknowledged);
    }
    return tally;
}

Tally enqueue(const lurcher::Producer& producer, const lurcher::Message& message, std::uint64_t quota) {
    Tally tally;
    while (tally.messages < quota) {
        for (std::uint64_t n = 0; n < batch_size; ++n) {
            producer.enqueue({.payload = message.payload});
        }
        tally.step(batch_size);
    }
    producer.flush();
    return tally;
}

Tally sends(const lurcher::Producer& producer, const lurcher::Message& message, std::uint64_t quota) {
    Tally tally;
    while (tally.messages < quota) {
        producer.send({.payload = message.payload});
        tally.step(1);
    }
    return tally;
}

Tally read(const lurcher::Consumer& consumer, std::uint64_t quota) {
    Tally tally;
    for (const auto& batch : consumer.batches()) {
        for (const auto& message : batch) {
            tally.touch(message.payload);
        }
        tally.step(batch.size());
        if (tally.messages >= quota) {
            break;
        }
    }
    return tally;
}

Tally iterate(const lurcher::Consumer& consumer, std::uint64_t quota) {
    Tally tally;
    std::uint64_t count = 0;
    for (const auto& message : consumer) {
        tally.touch(message.payload);
        if (++count % batch_size == 0) {
            tally.step(batch_size);
        }
        if (count == quota) {
            break;
        }
    }
    return tally;
}

/// Runs each task on a thread of its own, or a lone one on this thread, and adds up what they did.
template <class Task>
Tally share(std::uint32_t tasks, const Task& task) {
    std::vector<std::future<Tally>> running;
    running.reserve(tasks);
    for (std::uint32_t number = 0; number < tasks; ++number) {
        running.push_back(std::async(tasks > 1 ? std::launch::async : std::launch::deferred, task, number));
    }
    Tally all;
    for (auto& future : running) {
        const Tally one = future.get();
        all.messages += one.messages;
        all.sum += one.sum;
        all.steps.insert(all.steps.end(), one.steps.begin(), one.steps.end());
    }
    return all;
}

/// Times the work and reports it, and closes what it used once the driver has had its look.
template <class Object, class Work>
void measure(const Object& opened, const Work& work) {
    const auto start = Clock::now();
    const Tally tally = work();
    const std::chrono::nanoseconds elapsed = Clock::now() - start;
    std::cout << "done " << elapsed.count() << ' ' << tally.messages << ' ' << tally.sum << '\n' << std::flush;

    std::string line;
    std::getline(std::cin, line);
    opened.close();
    std::cout << "steps";
    for (const auto step : tally.steps) {
        std::cout << ' ' << step.count();
    }
    std::cout << '\n' << std::flush;
}

void produce(const lurcher::Client& client, const Order& order,
             Tally (*work)(const lurcher::Producer&, const lurcher::Message&, std::uint64_t)) {
    const auto producer = client.producer(order.stream, order.topic);
    const auto task = [&](std::uint32_t number) {
        const auto partition = order.tasks > 1 ? std::optional(number) : std::nullopt;
        return work(producer, {.payload = std::string(order.size, 'x'), .partition = partition},
                    order.messages / order.tasks);
    };
    measure(producer, [&] { return share(order.tasks, task); });
}

void obey(const lurcher::Client& client, const Order& order) {
    if (order.workload == "batches") {
        produce(client, order, batches);
    } else if (order.workload == "enqueue") {
        produce(client, order, enqueue);
    } else if (order.workload == "sends") {
        produce(client, order, sends);
    } else if (order.workload == "read") {
        const auto consumer = client.consumer(order.stream, order.topic, {.batch_size = 10'000});
        measure(consumer, [&] { return read(consumer, order.messages); });
    } else if (order.workload == "iterate") {
        const auto consumer = client.consumer(order.stream, order.topic, {.group = order.group});
        measure(consumer, [&] { return iterate(consumer, order.messages); });
    } else {
        throw std::invalid_argument("there is no workload " + order.workload);
    }
}

Order parse(const std::string& line) {
    Order order;
    std::istringstream words(line);
    words >> order.workload >> order.stream >> order.topic >> order.group >> order.messages >> order.size >>
        order.tasks;
    if (!words) {
        throw std::invalid_argument("an order has seven words, unlike " + line);
    }
    return order;
}

} // namespace

int main() try {
    const char* url = std::getenv("LURCHER_URL"); // NOLINT(concurrency-mt-unsafe): there is no other thread yet.
    if (url == nullptr) {
        throw std::invalid_argument("set LURCHER_URL");
    }
    const auto client = lurcher::connect(url);
    std::cout << "ready\n" << std::flush;
    for (std::string line; std::getline(std::cin, line);) {
        obey(client, parse(line));
    }
    client.close();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

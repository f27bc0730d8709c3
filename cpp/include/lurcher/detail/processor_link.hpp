// What work items may ask of their processor, even after it has gone.

#pragma once

#include "process.hpp"

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>

namespace lurcher::detail {

class ProcessorLink : public std::enable_shared_from_this<ProcessorLink> {
public:
    explicit ProcessorLink(std::uint64_t number) noexcept : number_(number) {}

    [[nodiscard]] std::uint64_t number() const noexcept { return number_; }

    /// It fails only for a processor that has ended already, so the reply says nothing of use.
    void stop() const { run(number_, Operation::ProcessorStop, Writer(), {}); }

    [[nodiscard]] bool is_cancelled(std::uint64_t epoch) const {
        Reply reply = run(number_, Operation::Cancelled, Writer(epoch), {.timeout = std::chrono::seconds(0)});
        return reply.status != LURCHER_STATUS_OK || reply.bytes.get<bool>();
    }

    /// One call watches each epoch, from when a handler first asks.
    std::stop_token cancellation(std::uint64_t epoch) {
        std::unique_lock lock(mutex_);
        const auto [entry, is_new] = sources_.try_emplace(epoch);
        std::stop_token token = entry->second.get_token();
        lock.unlock();
        if (is_new) {
            Process::current().queue().submit(number_, Operation::Cancelled, Writer(epoch), {},
                                              [self = shared_from_this(), epoch](const Reply&) { self->end(epoch); });
        }
        return token;
    }

private:
    void end(std::uint64_t epoch) {
        std::unique_lock lock(mutex_);
        const auto entry = sources_.extract(epoch);
        lock.unlock();
        entry.mapped().request_stop();
    }

    std::uint64_t number_;
    std::mutex mutex_;
    std::map<std::uint64_t, std::stop_source> sources_;
};

} // namespace lurcher::detail

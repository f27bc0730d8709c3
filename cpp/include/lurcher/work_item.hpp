#pragma once

#include "detail/attempt.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>
#include <utility>
#include <vector>

namespace lurcher {

namespace detail {
class Workers;
}

/// One attempt at a message, or at a timer that is due, with its key's state.
///
/// Changes and outputs take effect together, when the handler returns and has chosen no other ending. Copies stand for
/// the same attempt, and any thread may use them. Whatever is done to one after its handler has returned is ignored.
class WorkItem {
public:
    // There is no move, so that no item is ever empty.
    WorkItem(const WorkItem&) = default;
    WorkItem& operator=(const WorkItem&) = default;

    /// The message, unless this is a timer.
    [[nodiscard]] const std::optional<ReceivedMessage>& message() const noexcept { return attempt_->work.message; }

    /// The timer that is due, unless this is a message. Finishing the item removes it, unless it is set again.
    [[nodiscard]] const std::optional<KeyTimer>& timer() const noexcept { return attempt_->work.timer; }

    /// The message's payload, which is never empty. A timer has an empty one.
    [[nodiscard]] const Bytes& payload() const noexcept { return attempt_->payload(); }

    /// The key: the message's own, or the value of `key_header`.
    [[nodiscard]] const std::optional<Bytes>& key() const noexcept { return attempt_->work.key; }

    /// The partition that the message or the key is in.
    [[nodiscard]] std::uint32_t partition() const noexcept { return attempt_->work.partition; }

    /// Which attempt this is, from 1. The count starts again when the partition changes hands.
    [[nodiscard]] std::uint32_t attempt() const noexcept { return attempt_->work.attempt; }

    /// The key's state, with this item's own changes.
    [[nodiscard]] std::optional<Bytes> state() const { return attempt_->state(); }

    /// The key's timers in the order of their names, with this item's own changes.
    [[nodiscard]] std::vector<KeyTimer> timers() const { return attempt_->timers(); }

    /// Replaces the key's state.
    void put(const Bytes& state) const { attempt_->put(state); }

    /// Deletes the key's state and its timers.
    void erase() const { attempt_->erase(); }

    /// Sets a timer of the key, in place of any with this name, which must be 1 to 255 bytes long.
    template <class Duration>
    void set_timer(std::string_view name, std::chrono::sys_time<Duration> time) const {
        attempt_->set_timer(name, detail::timestamp(time));
    }

    /// Removes a timer of the key, if it is set.
    void cancel_timer(std::string_view name) const { attempt_->cancel_timer(name); }

    /// Sends a message once the handler has succeeded. The item is finished when that is acknowledged.
    ///
    /// It may be sent more than once. Unless it has an id, it gets one that is the same each time.
    void emit(const Identifier& stream, const Identifier& topic, const Message& message) const {
        attempt_->emit(stream, topic, message);
    }

    /// Ends the attempt in a retry, after `delay` or else the usual pause. Of several endings, the first counts.
    void retry(std::optional<std::chrono::nanoseconds> delay = {}) const { attempt_->retry(delay); }

    /// Ends the item with no further attempt, in the way that `on_exhausted` says.
    void reject(std::string_view reason) const { attempt_->end(detail::Effect::Reject, reason); }

    /// Stops the processor with an error, and leaves the item unfinished.
    void fail(std::string_view reason) const { attempt_->end(detail::Effect::Fail, reason); }

    /// Begins to stop the processor. This item still finishes as usual.
    void stop() const { attempt_->processor->stop(); }

    /// Whether the item's result would be discarded, because its partition has gone or the processor has ended.
    [[nodiscard]] bool is_cancelled() const { return attempt_->processor->is_cancelled(attempt_->work.epoch); }

    /// A token that gets a stop request once `is_cancelled` is true, to pass to whatever the handler waits for.
    ///
    /// Its callbacks run on the thread that settles all futures, so they must not wait.
    [[nodiscard]] std::stop_token cancellation() const {
        return attempt_->processor->cancellation(attempt_->work.epoch);
    }

private:
    friend class detail::Workers;

    explicit WorkItem(std::shared_ptr<detail::Attempt> attempt) noexcept : attempt_(std::move(attempt)) {}

    std::shared_ptr<detail::Attempt> attempt_;
};

/// Handles one item. The same object is called on up to `concurrency` threads at once.
using Handler = std::function<void(const WorkItem& item)>;

/// Handles up to `batch_size` items, of which no two have to keep an order. Otherwise like `Handler`.
using BatchHandler = std::function<void(std::span<const WorkItem> items)>;

} // namespace lurcher

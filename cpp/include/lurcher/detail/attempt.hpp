// A work item as the core gave it, and the encoded list of what its handler does.

#pragma once

#include "processor_link.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace lurcher::detail {

enum class Effect { Put, Delete, SetTimer, CancelTimer, Emit, Retry, Reject, Fail, Threw };

inline void write(Writer& out, Effect effect) { out.varint(static_cast<std::uint32_t>(effect)); }

/// The part of an item that its handler cannot change.
struct Work {
    std::uint64_t token;
    std::uint64_t epoch;
    std::uint32_t partition;
    std::uint32_t attempt;
    std::optional<Bytes> key;
    std::optional<ReceivedMessage> message;
    std::optional<KeyTimer> timer;
};

/// Has the library decode a value on its own, since one that it refuses would spoil every result sent along with it.
template <class T>
Reply try_decoding(std::string_view type, const T& value) {
    return run(0, Operation::Echo, Writer(type, value), {});
}

/// The text if it is UTF-8, and otherwise with every byte beyond ASCII as an escape.
inline std::string as_utf8(std::string_view text) {
    if (try_decoding("String", text).status == LURCHER_STATUS_OK) {
        return std::string(text);
    }
    std::string escaped;
    for (const char letter : text) {
        escaped += static_cast<unsigned char>(letter) < 0x80 ? std::string(1, letter) : hex_escape(letter);
    }
    return escaped;
}

class Attempt {
public:
    Attempt(std::shared_ptr<ProcessorLink> link, Reader& in)
        : processor(std::move(link)), work{.token = in.get<std::uint64_t>(),
                                           .epoch = in.get<std::uint64_t>(),
                                           .partition = in.get<std::uint32_t>(),
                                           .attempt = in.get<std::uint32_t>(),
                                           .key = in.get<std::optional<Bytes>>(),
                                           .message = in.get<std::optional<ReceivedMessage>>(),
                                           .timer = in.get<std::optional<KeyTimer>>()},
          state_(in.get<std::optional<Bytes>>()), timers_(in.get<std::vector<KeyTimer>>()) {}

    [[nodiscard]] const Bytes& payload() const noexcept { return work.message ? work.message->payload : nothing_; }

    [[nodiscard]] std::optional<Bytes> state() const {
        const std::scoped_lock lock(mutex_);
        return state_;
    }

    [[nodiscard]] std::vector<KeyTimer> timers() const {
        const std::scoped_lock lock(mutex_);
        std::vector<KeyTimer> sorted = timers_;
        std::ranges::sort(sorted, {}, &KeyTimer::name);
        return sorted;
    }

    void put(const Bytes& state) {
        // The caller's bytes may be borrowed.
        Bytes copy(state.text());
        const std::scoped_lock lock(mutex_);
        add(Effect::Put, copy);
        state_ = std::move(copy);
    }

    void erase() {
        const std::scoped_lock lock(mutex_);
        add(Effect::Delete);
        state_.reset();
        timers_.clear();
    }

    void set_timer(std::string_view name, Timestamp time) {
        try_decoding("String", name).result();
        const std::scoped_lock lock(mutex_);
        add(Effect::SetTimer, name, time);
        forget(name);
        timers_.push_back({.name = std::string(name), .time = time});
    }

    void cancel_timer(std::string_view name) {
        try_decoding("String", name).result();
        const std::scoped_lock lock(mutex_);
        add(Effect::CancelTimer, name);
        forget(name);
    }

    void emit(const Identifier& stream, const Identifier& topic, const Message& message) {
        try_decoding("Identifier", stream).result();
        try_decoding("Identifier", topic).result();
        if (!message.headers.empty()) {
            try_decoding("Headers", message.headers).result();
        }
        const std::scoped_lock lock(mutex_);
        add(Effect::Emit, stream, topic, message);
    }

    void retry(std::optional<std::chrono::nanoseconds> delay) {
        const std::scoped_lock lock(mutex_);
        add(Effect::Retry, delay);
    }

    void end(Effect ending, std::string_view reason) {
        const std::string text = as_utf8(reason);
        const std::scoped_lock lock(mutex_);
        add(ending, text);
    }

    /// Writes the token and the effects so far.
    void settle(Writer& out) {
        const std::scoped_lock lock(mutex_);
        write(out, work.token);
        out.varint(std::exchange(count_, 0));
        const auto effects = std::exchange(effects_, {});
        out.append(effects.data(), effects.size());
    }

    const std::shared_ptr<ProcessorLink> processor;
    const Work work;

private:
    /// Adds all of an effect, or nothing if a field is refused.
    template <class... Fields>
    void add(Effect effect, const Fields&... fields) {
        const Writer encoded(effect, fields...);
        effects_.insert(effects_.end(), encoded.data(), encoded.data() + encoded.size());
        ++count_;
    }

    void forget(std::string_view name) {
        std::erase_if(timers_, [name](const KeyTimer& timer) { return timer.name == name; });
    }

    Bytes nothing_;
    mutable std::mutex mutex_;
    std::optional<Bytes> state_;
    std::vector<KeyTimer> timers_;
    std::vector<std::uint8_t> effects_;
    std::size_t count_ = 0;
};

} // namespace lurcher::detail

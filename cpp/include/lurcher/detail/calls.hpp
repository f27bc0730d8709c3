// The two forms of every method: one that blocks and one that gives a future.

#pragma once

#include "handle.hpp"

#include <future>
#include <memory>
#include <type_traits>

namespace lurcher::detail {

/// What a method is called on. The default is nothing, for a free function.
struct Receiver {
    const SharedHandle* handle = nullptr;

    [[nodiscard]] std::uint64_t number() const { return handle != nullptr ? Handle::number(*handle) : 0; }
};

template <class T>
concept Object = requires { closer(As<T>()); };

/// Turns a reply into a method's result, once.
template <class T>
class Returning {
public:
    explicit Returning(Receiver receiver) {
        if (Object<T> && receiver.handle != nullptr) {
            parent_ = *receiver.handle;
        }
    }

    T operator()(Reply reply) {
        if constexpr (Object<T>) {
            // Given up before anyone sees the result, so that the application's destructor is what closes the parent.
            SharedHandle parent = std::move(parent_);
            const auto number = reply.result().get<std::uint64_t>();
            return T(std::make_shared<const Handle>(number, closer(As<T>()), std::move(parent)));
        } else if constexpr (std::is_void_v<T>) {
            reply.result();
        } else {
            return reply.result().get<T>();
        }
    }

private:
    SharedHandle parent_;
};

template <class T, class... Arguments>
T call(Receiver receiver, Operation operation, const CallOptions& options, const Arguments&... arguments) {
    Process::current();
    return Returning<T>(receiver)(run(receiver.number(), operation, Writer(arguments...), options));
}

template <class T>
Queue::Settle fulfil(std::shared_ptr<std::promise<T>> promise, Receiver receiver) {
    return [promise = std::move(promise), returning = Returning<T>(receiver)](Reply reply) mutable {
        try {
            if constexpr (std::is_void_v<T>) {
                returning(std::move(reply));
                promise->set_value();
            } else {
                promise->set_value(returning(std::move(reply)));
            }
        } catch (...) {
            promise->set_exception(std::current_exception());
        }
    };
}

template <class T, class... Arguments>
std::future<T> submit(Receiver receiver, Operation operation, const CallOptions& options,
                      const Arguments&... arguments) {
    const auto promise = std::make_shared<std::promise<T>>();
    auto future = promise->get_future();
    try {
        Queue& queue = Process::current().queue();
        queue.submit(receiver.number(), operation, Writer(arguments...), options, fulfil(promise, receiver));
    } catch (const Error&) {
        promise->set_exception(std::current_exception());
    }
    return future;
}

/// One direct call, unless the buffer is full.
inline void enqueue(Receiver producer, Operation wait, const CallOptions& options, const Message& message) {
    if (options.stop.stop_requested()) {
        throw CancelledError();
    }
    const std::uint64_t number = producer.number();
    const Writer encoded(message);
    Reply reply =
        Reply::of([&](lurcher_buffer* out) { return lurcher_enqueue(number, encoded.data(), encoded.size(), out); });
    if (reply.pending()) {
        reply = run(number, wait, encoded, options);
    }
    reply.result();
}

} // namespace lurcher::detail

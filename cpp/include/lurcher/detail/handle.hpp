// Ownership of a client, or of an object that it opened.

#pragma once

#include "process.hpp"

#include <chrono>
#include <exception>
#include <memory>

namespace lurcher::detail {

class Handle;

/// Null in an object that was moved from.
using SharedHandle = std::shared_ptr<const Handle>;

/// Closes its object when it is destroyed, and until then keeps open the object that opened it.
class Handle {
public:
    Handle(std::uint64_t number, Operation close, SharedHandle parent) noexcept
        : number_(number), close_(close), parent_(std::move(parent)) {}

    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    ~Handle() {
        try {
            // A result that nobody waited for is only released, which closes it in the background.
            if (!draining) {
                close_in_destructor(number_, close_);
            }
            enter([this] {
                lurcher_release(number_);
                return true;
            });
        } catch (...) {
            std::fputs("lurcher: a destructor ran out of memory or threads; unsent messages may be lost\n", stderr);
        }
    }

    static std::uint64_t number(const SharedHandle& handle) {
        if (!handle) {
            throw ClosedError("the object was moved from");
        }
        return handle->number_;
    }

    /// The number of the object that opened this one, which there must be.
    [[nodiscard]] std::uint64_t parent() const { return number(parent_); }

    /// Closes an object where nobody could catch a failure, and so logs it.
    static void close(std::uint64_t number, Operation operation, const CallOptions& call, const std::string& doing) {
        try {
            run(number, operation, Writer(), call).result();
        } catch (const Error& error) {
            Process::current().log(LogLevel::Error, doing + " failed: " + error.what());
        }
    }

    static void close_in_destructor(std::uint64_t number, Operation operation) {
        CallOptions call;
        if (std::uncaught_exceptions() > 0) {
            call.timeout = std::chrono::seconds(5);
        }
        close(number, operation, call, "closing in a destructor");
    }

private:
    std::uint64_t number_;
    Operation close_;
    SharedHandle parent_;
};

} // namespace lurcher::detail

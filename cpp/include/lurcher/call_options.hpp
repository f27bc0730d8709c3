#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <system_error>

namespace lurcher {

/// Limits one call that waits.
struct CallOptions {
    /// The time limit, in place of the default. A negative one has already run out.
    std::optional<std::chrono::nanoseconds> timeout{};

    /// A stop request ends the call with a `CancelledError`.
    std::stop_token stop{};
};

/// A stop was requested. A write may still be applied. This is no `Error`, so code that retries those lets it pass.
class CancelledError : public std::system_error {
public:
    CancelledError() : system_error(std::make_error_code(std::errc::operation_canceled), "a stop was requested") {}
};

} // namespace lurcher

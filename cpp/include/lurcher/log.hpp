#pragma once

#include <functional>
#include <string_view>

namespace lurcher {

/// How much a log record matters.
enum class LogLevel { Error, Warning, Info };

using LogHandler = std::function<void(LogLevel level, std::string_view message)>;

/// Sends the log of every client to `handler`. An empty one restores the default: warnings and errors go to `stderr`.
///
/// The handler gets one record at a time: on a thread of its own, in a destructor that fails, or at exit. It cannot
/// stall traffic, and its exceptions are ignored. Once this returns, no other thread is in the previous handler.
inline void set_log_handler(LogHandler handler);

} // namespace lurcher

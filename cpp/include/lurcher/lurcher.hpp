// Lurcher: a client for the Apache Iggy streaming server, with an embedded broker.
//
// Include only this header. Start with `lurcher::connect`, in client.hpp. Whatever is in `lurcher::detail` is internal.

#pragma once

#if __cplusplus < 202002L
#error "Lurcher needs C++20: compile with -std=c++20 or later"
#elif !defined(__cpp_exceptions)
#error "Lurcher reports failures as exceptions: compile without -fno-exceptions"
#elif !defined(__linux__) || !defined(__SIZEOF_INT128__) || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Lurcher for C++ runs only on 64-bit little-endian Linux: build for such a system, with GCC or Clang"
#else
#include "client.hpp"         // IWYU pragma: export
#include "detail/methods.hpp" // IWYU pragma: export
#include "printing.hpp"       // IWYU pragma: export
#endif

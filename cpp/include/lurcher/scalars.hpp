// Times and wide integers, and the plain values that convert to Lurcher's types.

#pragma once

#include <chrono>
#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

namespace lurcher {

__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

/// A time of the system clock. Servers count microseconds, and may report times that nanoseconds could not hold.
using Timestamp = std::chrono::sys_time<std::chrono::microseconds>;

namespace detail {

template <class T, class... Types>
concept OneOf = (std::same_as<T, Types> || ...);

template <class T>
concept Integer = (std::integral<T> && !OneOf<T, bool, char>) || OneOf<T, Int128, UInt128>;

template <class T>
concept Text = std::convertible_to<const T&, std::string_view> && !std::same_as<T, std::nullptr_t>;

template <class T>
concept ByteRange = !Text<T> && std::ranges::contiguous_range<const T> && std::ranges::sized_range<const T> &&
                    OneOf<std::ranges::range_value_t<const T>, std::byte, unsigned char, char>;

/// Throws an `InvalidArgumentError`.
[[noreturn]] inline void refuse(const std::string& reason);

/// The same number in another type, if that can hold it.
template <Integer To, Integer From>
constexpr std::optional<To> fit(From number) noexcept {
    const auto converted = static_cast<To>(number);
    const bool same = static_cast<From>(converted) == number && (converted > 0) == (number > 0);
    return same ? std::optional(converted) : std::nullopt;
}

template <Integer To, Integer From>
constexpr To checked(From number, std::string_view what) {
    if (const auto converted = fit<To>(number)) {
        return *converted;
    }
    constexpr bool is_signed = std::numeric_limits<To>::is_signed;
    refuse("the number is out of range for " + std::string(what) + ", which holds " +
           (is_signed ? "a signed " : "an unsigned ") + std::to_string(8 * sizeof(To)) + "-bit integer");
}

template <class Duration>
constexpr Timestamp timestamp(std::chrono::sys_time<Duration> time) {
    using Wide = std::chrono::duration<double>;
    if (std::chrono::abs(Wide(time.time_since_epoch())) >= Wide(Timestamp::duration::max())) {
        refuse("the time is too far from 1970");
    }
    return std::chrono::floor<Timestamp::duration>(time);
}

/// The content of one case of a union as a `T`, if that loses nothing.
template <class T, class Case>
std::optional<T> plain(const Case& held) {
    if constexpr (requires { held.value; }) {
        using Value = decltype(held.value);
        if constexpr (Integer<T> && Integer<Value>) {
            return fit<T>(held.value);
        } else if constexpr (std::same_as<T, Value> || (std::same_as<T, double> && std::same_as<Value, float>) ||
                             (std::same_as<T, std::string_view> && std::same_as<Value, std::string>)) {
            return held.value;
        }
    }
    return std::nullopt;
}

} // namespace detail

/// A field that converts to and from a `T`, but that an initialiser cannot leave out, because zero is a real value.
template <class T>
struct Required {
    constexpr Required(T given) noexcept : value(given) {}

    /// An integer of another type must fit.
    template <detail::Integer Number>
    constexpr Required(Number given) : value(detail::checked<T>(given, "this field")) {}

    constexpr operator T() const noexcept { return value; }

    T value;
};

} // namespace lurcher

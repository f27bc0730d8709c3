#pragma once

#include "scalars.hpp"

#include <array>
#include <charconv>
#include <compare>
#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>

namespace lurcher {

/// A message's 128-bit id. It prints as the UUID whose number it is.
class MessageId {
public:
    constexpr MessageId() = default;

    /// Throws an `InvalidArgumentError` for a negative number.
    template <detail::Integer T>
    constexpr MessageId(T number) : value_(detail::checked<UInt128>(number, "a message id")) {}

    /// Reads the form `123e4567-e89b-12d3-a456-426614174000`, and throws an `InvalidArgumentError` for any other.
    [[nodiscard]] static MessageId from_uuid(std::string_view text) {
        UInt128 number = 0;
        bool valid = text.size() == pattern.size();
        for (std::size_t at = 0; valid && at < text.size(); ++at) {
            unsigned digit = 0;
            if (pattern[at] == '-') {
                valid = text[at] == '-';
            } else {
                valid = std::from_chars(&text[at], &text[at] + 1, digit, 16).ec == std::errc();
                number = (number << 4U) | digit;
            }
        }
        if (!valid) {
            detail::refuse('"' + std::string(text) + "\" is not a UUID of the form " + std::string(pattern));
        }
        return number;
    }

    /// Reads a UUID's 16 bytes, highest first, as `uuid_t` and `boost::uuids::uuid` hold them. Any other number of
    /// bytes is an `InvalidArgumentError`.
    template <detail::ByteRange T>
    [[nodiscard]] static MessageId from_uuid(const T& bytes) {
        if (std::ranges::size(bytes) != sizeof(UInt128)) {
            detail::refuse("a UUID has 16 bytes, not " + std::to_string(std::ranges::size(bytes)));
        }
        UInt128 number = 0;
        for (const auto byte : bytes) {
            number = (number << 8U) | static_cast<std::uint8_t>(byte);
        }
        return number;
    }

    /// The UUID's bytes, highest first.
    [[nodiscard]] constexpr std::array<std::uint8_t, 16> uuid_bytes() const noexcept {
        std::array<std::uint8_t, 16> bytes{};
        UInt128 rest = value_;
        for (std::uint8_t& byte : bytes) {
            byte = static_cast<std::uint8_t>(rest >> 120U);
            rest <<= 8U;
        }
        return bytes;
    }

    [[nodiscard]] constexpr UInt128 value() const noexcept { return value_; }

    friend constexpr std::strong_ordering operator<=>(MessageId, MessageId) = default;

    friend std::string to_string(MessageId id) {
        std::string text(pattern);
        for (char& digit : text) {
            if (digit != '-') {
                digit = "0123456789abcdef"[static_cast<std::size_t>(id.value_ >> 124U)];
                id.value_ <<= 4U;
            }
        }
        return text;
    }

    friend std::ostream& operator<<(std::ostream& out, MessageId id) { return out << to_string(id); }

private:
    static constexpr std::string_view pattern = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

    UInt128 value_ = 0;
};

} // namespace lurcher

template <>
struct std::hash<lurcher::MessageId> {
    std::size_t operator()(lurcher::MessageId id) const noexcept {
        return std::hash<std::uint64_t>()(static_cast<std::uint64_t>(id.value() ^ (id.value() >> 64U)));
    }
};

// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

#pragma once

#include "bytes.hpp"
#include "message_id.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace lurcher {

/// A header's value, or its name, with the kind that it has on the wire.
class HeaderValue {
public:
    /// 1 to 255 bytes.
    struct Raw {
        Bytes value;

        bool operator==(const Raw&) const = default;
    };

    /// Text of 1 to 255 bytes in UTF-8.
    struct String {
        std::string value;

        bool operator==(const String&) const = default;
    };

    /// True or false.
    struct Bool {
        bool value;

        bool operator==(const Bool&) const = default;
    };

    /// A signed 8-bit integer.
    struct I8 {
        std::int8_t value;

        bool operator==(const I8&) const = default;
    };

    /// A signed 16-bit integer.
    struct I16 {
        std::int16_t value;

        bool operator==(const I16&) const = default;
    };

    /// A signed 32-bit integer.
    struct I32 {
        std::int32_t value;

        bool operator==(const I32&) const = default;
    };

    /// A signed 64-bit integer.
    struct I64 {
        std::int64_t value;

        bool operator==(const I64&) const = default;
    };

    /// A signed 128-bit integer.
    struct I128 {
        Int128 value;

        bool operator==(const I128&) const = default;
    };

    /// An unsigned 8-bit integer.
    struct U8 {
        std::uint8_t value;

        bool operator==(const U8&) const = default;
    };

    /// An unsigned 16-bit integer.
    struct U16 {
        std::uint16_t value;

        bool operator==(const U16&) const = default;
    };

    /// An unsigned 32-bit integer.
    struct U32 {
        std::uint32_t value;

        bool operator==(const U32&) const = default;
    };

    /// An unsigned 64-bit integer.
    struct U64 {
        std::uint64_t value;

        bool operator==(const U64&) const = default;
    };

    /// An unsigned 128-bit integer.
    struct U128 {
        UInt128 value;

        bool operator==(const U128&) const = default;
    };

    /// A 32-bit floating-point number.
    struct F32 {
        float value;

        bool operator==(const F32&) const = default;
    };

    /// A 64-bit floating-point number.
    struct F64 {
        double value;

        bool operator==(const F64&) const = default;
    };

    /// A kind that this client does not know, or bytes that do not fit their kind, kept as they came.
    struct Other {
        /// The number of the kind on the wire.
        std::uint8_t kind;

        /// The value.
        Bytes bytes;

        bool operator==(const Other&) const = default;
    };

    /// Later releases may add cases.
    using Variant = std::variant<Raw, String, Bool, I8, I16, I32, I64, I128, U8, U16, U32, U64, U128, F32, F64, Other>;

    template <detail::OneOf<Raw, String, Bool, I8, I16, I32, I64, I128, U8, U16, U32, U64, U128, F32, F64, Other> Case>
    HeaderValue(Case held) : variant_(std::move(held)) {}

    /// Text becomes `String`.
    template <detail::Text T>
    HeaderValue(const T& value) : variant_(String{std::string(std::string_view(value))}) {}

    /// A range of bytes becomes `Raw`.
    template <detail::ByteRange T>
    HeaderValue(const T& value) : variant_(Raw{value}) {}

    /// A `bool` becomes `Bool`.
    template <std::same_as<bool> T>
    HeaderValue(T value) : variant_(Bool{value}) {}

    /// An integer, which must fit, becomes `I64`.
    template <detail::Integer T>
    HeaderValue(T value) : variant_(I64{detail::checked<std::int64_t>(value, "HeaderValue::I64")}) {}

    /// A `float` or `double` becomes `F64`.
    template <detail::OneOf<float, double> T>
    HeaderValue(T value) : variant_(F64{value}) {}

    /// The case, if it is this one, or null.
    template <class Case>
    [[nodiscard]] const Case* get_if() const noexcept {
        return std::get_if<Case>(&variant_);
    }

    /// The plain value, if it is a `T`. An integer of any width that fits counts, and so do a `float` as a
    /// `double` and text as a `std::string_view` into this object.
    template <class T>
    [[nodiscard]] std::optional<T> as() const {
        return std::visit([](const auto& held) { return detail::plain<T>(held); }, variant_);
    }

    /// The case, for `std::visit`.
    [[nodiscard]] const Variant& variant() const noexcept { return variant_; }

    bool operator==(const HeaderValue&) const = default;

private:
    Variant variant_;
};

/// One header. Its name is usually a string, but may be of any kind.
struct Header {
    /// The name.
    HeaderValue name;

    /// The value.
    HeaderValue value;

    bool operator==(const Header&) const = default;
};

} // namespace lurcher

// The driver protocol's form of every type that the model does not declare.

#pragma once

#include <lurcher/lurcher.hpp>
#include <nlohmann/json.hpp>

#include <array>
#include <bit>
#include <limits>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <typeindex>
#include <variant>

namespace driver {

using namespace lurcher;
using detail::As;
using Json = nlohmann::json;

inline constexpr std::string_view hex_digits = "0123456789abcdef";

/// A value in a command.
struct Input {
    const Json* json;
    bool plain;

    /// Null if there is no such field.
    Input operator[](const std::string& field) const {
        static const Json absent;
        return {.json = json->contains(field) ? &json->at(field) : &absent, .plain = plain};
    }

    [[nodiscard]] Input at(std::size_t index) const { return {.json = &json->at(index), .plain = plain}; }

    void allow(const std::set<std::string>& fields) const {
        for (auto field = json->begin(); field != json->end(); ++field) {
            if (!fields.contains(field.key())) {
                throw std::runtime_error("there is no field or argument " + field.key());
            }
        }
    }

    template <class T>
    [[nodiscard]] T get() const {
        return parse(*this, As<T>());
    }
};

/// Makes the values in an answer.
struct Output {
    bool plain;

    template <class T>
    Json operator()(const T& value) const {
        return show(*this, value);
    }
};

inline Json object(Json::object_t fields) { return fields; }

inline UInt128 from_digits(std::string_view text, unsigned base) {
    UInt128 number = 0;
    for (const char digit : text) {
        if (__builtin_mul_overflow(number, base, &number) ||
            __builtin_add_overflow(number, hex_digits.find(digit), &number)) {
            throw InvalidArgumentError("the number does not fit 128 bits");
        }
    }
    return number;
}

inline std::string to_digits(UInt128 number, unsigned base, std::size_t width = 1) {
    std::string text;
    for (; number != 0 || text.size() < width; number /= base) {
        text.insert(text.begin(), hex_digits[static_cast<std::size_t>(number % base)]);
    }
    return text;
}

inline bool parse(const Input& in, As<bool>) { return !in.json->is_null() && in.json->get<bool>(); }
inline std::string parse(const Input& in, As<std::string>) { return in.json->get<std::string>(); }

template <detail::OneOf<bool, std::string, std::string_view> T>
Json show(const Output&, const T& value) {
    return value;
}

template <detail::Integer T>
T parse(const Input& in, As<T>) {
    const std::string text = in.json->is_string() ? in.get<std::string>() : in.json->dump();
    if (!text.starts_with('-')) {
        return detail::checked<T>(from_digits(text, 10), "its type");
    }
    return detail::checked<T>(-detail::checked<Int128>(from_digits(text.substr(1), 10) - 1, "its type") - 1,
                              "its type");
}

template <detail::Integer T>
Json show(const Output&, T number) {
    if constexpr (sizeof(T) <= 4) {
        return number;
    } else {
        const auto bits = static_cast<UInt128>(number);
        return number > 0 || number == 0 ? to_digits(bits, 10) : '-' + to_digits(-bits, 10);
    }
}

template <std::floating_point T>
using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

template <std::floating_point T>
T parse(const Input& in, As<T>) {
    return std::bit_cast<T>(static_cast<Bits<T>>(from_digits(in.get<std::string>(), 16)));
}

template <std::floating_point T>
Json show(const Output&, T number) {
    return to_digits(std::bit_cast<Bits<T>>(number), 16, 2 * sizeof(T));
}

inline Bytes parse(const Input& in, As<Bytes>) {
    const auto hex = in.get<std::string>();
    std::vector<std::byte> bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        bytes.push_back(static_cast<std::byte>(from_digits(std::string_view(hex).substr(at, 2), 16)));
    }
    return in.plain ? Bytes(std::string(Bytes(bytes).text())) : Bytes(bytes);
}

inline Json show(const Output&, const Bytes& bytes) {
    std::string hex;
    for (const std::byte byte : bytes) {
        hex += to_digits(std::to_integer<unsigned>(byte), 16, 2);
    }
    return hex;
}

inline MessageId parse(const Input& in, As<MessageId>) { return from_digits(in.get<std::string>(), 16); }
inline Json show(const Output&, MessageId id) { return to_digits(id.value(), 16, 32); }

template <class Rep, class Period>
auto parse(const Input& in, As<std::chrono::duration<Rep, Period>>) {
    using Duration = std::chrono::duration<Rep, Period>;
    const Int128 ticks = Int128{in.get<std::int64_t>()} * Duration(std::chrono::milliseconds(1)).count();
    return Duration(detail::checked<Rep>(ticks, "a duration"));
}

template <class Rep, class Period>
Json show(const Output& out, std::chrono::duration<Rep, Period> duration) {
    return out(std::chrono::floor<std::chrono::milliseconds>(duration).count());
}

inline Timestamp parse(const Input& in, As<Timestamp>) { return Timestamp(in.get<Timestamp::duration>()); }
inline Json show(const Output& out, Timestamp time) { return out(time.time_since_epoch()); }

template <class T>
std::optional<T> parse(const Input& in, As<std::optional<T>>) {
    return in.json->is_null() ? std::nullopt : std::optional<T>(in.get<T>());
}

template <class T>
Json show(const Output& out, Required<T> field) {
    return out(field.value);
}

template <class T>
Json show(const Output& out, const std::optional<T>& value) {
    return value ? out(*value) : Json();
}

template <class T>
std::vector<T> parse(const Input& in, As<std::vector<T>>) {
    std::vector<T> items;
    items.reserve(in.json->size());
    for (std::size_t index = 0; index < in.json->size(); ++index) {
        items.push_back(in.at(index).get<T>());
    }
    return items;
}

template <class Key, class Value>
std::map<Key, Value> parse(const Input& in, As<std::map<Key, Value>>) {
    std::map<Key, Value> entries;
    for (std::size_t index = 0; index < in.json->size(); ++index) {
        entries.emplace(in.at(index).at(0).get<Key>(), in.at(index).at(1).get<Value>());
    }
    return entries;
}

template <class Key, class Value>
Json show(const Output& out, const std::pair<Key, Value>& entry) {
    return Json::array({out(entry.first), out(entry.second)});
}

template <class T>
    requires(std::ranges::sized_range<T> && !detail::Text<T>)
Json show(const Output& out, const T& items) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(out(item));
    }
    return list;
}

/// The value as an application sees it that asks only for plain types, and passes on what it got.
template <class... Plain>
HeaderValue as_plain(const HeaderValue& value) {
    std::optional<HeaderValue> plain;
    const auto attempt = [&](const auto& held) {
        if (held) {
            plain.emplace(*held);
        }
    };
    (attempt(value.as<Plain>()), ...);
    return plain.value();
}

inline Headers view(const Headers& headers, bool plain) {
    if (!plain) {
        return headers;
    }
    Headers made;
    for (const Header& header : headers) {
        made.set(header.name.as<std::string>().value(),
                 as_plain<std::string, Bytes, bool, std::int64_t, double>(header.value));
    }
    return made;
}

inline Headers parse(const Input& in, As<Headers>) { return view(Headers(in.get<std::vector<Header>>()), in.plain); }

inline Json show(const Output& out, const Headers& headers) {
    const Headers seen = view(headers, out.plain);
    return out(std::vector(seen.begin(), seen.end()));
}

template <class T>
Json encode(const Input& value) {
    const detail::Writer encoded(value.get<T>());
    return Output{}(Bytes(std::span(encoded.data(), encoded.size())));
}

template <class T>
Json decode(const Input& hex) {
    const auto bytes = hex.get<Bytes>();
    detail::Reader in{.owner = nullptr, .rest = bytes};
    T value = in.get<T>();
    if (!in.rest.empty()) {
        throw std::runtime_error("bytes were left over");
    }
    if constexpr (std::same_as<T, detail::ErrorData>) {
        try {
            detail::throw_error(std::move(value));
        } catch (const Error& error) {
            return Output{}(error);
        }
    } else {
        return Output{}(value);
    }
}

/// A `call` command, and the objects that earlier ones made.
template <class Object>
struct BasicCall {
    std::map<std::string, Object>* objects;
    Input command;
    Input args = command["args"];
    CallOptions limits{.timeout = command["timeout_ms"].get<std::optional<std::chrono::nanoseconds>>()};

    [[nodiscard]] const Object& receiver() const { return objects->at(command["on"].get<std::string>()); }

    template <class T>
    [[nodiscard]] const T& on() const {
        return std::get<T>(receiver());
    }

    template <class T>
    [[nodiscard]] Json result(T&& value) const {
        if constexpr (detail::Object<std::remove_cvref_t<T>>) {
            const auto name = command["as"].get<std::optional<std::string>>().value_or("");
            objects->insert_or_assign(name, std::forward<T>(value));
            return {};
        } else {
            return Output{command.plain}(value);
        }
    }
};

} // namespace driver

// How values without parts, and containers, read as text. Nothing here depends on a stream's flags or locale.

#pragma once

#include "../headers.hpp"

#include <array>
#include <charconv>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace lurcher::detail {

inline std::string hex_escape(char letter) {
    constexpr std::string_view digits = "0123456789abcdef";
    const auto byte = static_cast<std::size_t>(static_cast<unsigned char>(letter));
    return {'\\', 'x', digits[byte >> 4U], digits[byte & 0xfU]};
}

/// Stands in for a value that must not be shown.
struct Hidden {};

template <class T>
std::optional<Hidden> hidden(const std::optional<T>& secret) {
    return secret ? std::optional(Hidden()) : std::nullopt;
}

template <class T>
Hidden hidden(const T&) {
    return {};
}

struct Printer {
    std::string text;

    void open(std::string_view name) { text.append(name).append("{"); }
    void close() { text += '}'; }

    /// Comes before each item in braces.
    void separate() { text += text.ends_with('{') ? "" : ", "; }

    template <class T>
    void field(std::string_view name, const T& value) {
        separate();
        text.append(name).append(": ");
        print(*this, value);
    }

    /// A field that is not there is left out.
    template <class T>
    void field(std::string_view name, const std::optional<T>& value) {
        if (value) {
            field(name, *value);
        }
    }

    /// Bytes beyond ASCII stay as they are only in what is known to be text.
    void quote(std::string_view letters, bool is_text) {
        text += '"';
        for (const char letter : letters) {
            const auto byte = static_cast<unsigned char>(letter);
            if (byte < 0x20 || byte == 0x7f || (byte > 0x7f && !is_text)) {
                text += hex_escape(letter);
            } else {
                text.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
            }
        }
        text += '"';
    }

    void digits(UInt128 number, std::size_t least = 1) {
        std::string reversed;
        for (; number > 0 || reversed.size() < least; number /= 10) {
            reversed += static_cast<char>('0' + static_cast<int>(number % 10));
        }
        text.append(reversed.rbegin(), reversed.rend());
    }
};

inline void print(Printer& out, Hidden) { out.text += "<hidden>"; }
inline void print(Printer& out, const std::string& text) { out.quote(text, true); }

template <std::same_as<bool> T>
void print(Printer& out, T value) {
    out.text += value ? "true" : "false";
}

template <Integer T>
void print(Printer& out, T number) {
    const bool negative = number < 1 && number != 0;
    const auto bits = static_cast<UInt128>(number);
    out.text += negative ? "-" : "";
    out.digits(negative ? ~bits + 1 : bits);
}

template <OneOf<float, double> T>
void print(Printer& out, T number) {
    std::array<char, 32> letters{};
    out.text.append(letters.data(), std::to_chars(letters.data(), letters.data() + letters.size(), number).ptr);
}

/// Enums and ids.
template <class T>
    requires requires(const T& value) { to_string(value); }
void print(Printer& out, const T& value) {
    out.text += to_string(value);
}

inline void print(Printer& out, const Bytes& bytes) {
    constexpr std::size_t most = 64;
    out.quote(bytes.text().substr(0, most), false);
    if (bytes.size() > most) {
        out.text += "... (" + std::to_string(bytes.size()) + " bytes)";
    }
}

inline void print(Printer& out, std::chrono::nanoseconds duration) {
    print(out, std::chrono::duration<double>(duration).count());
    out.text += 's';
}

/// As RFC 3339, or outside its years as a count.
inline void print(Printer& out, Timestamp time) {
    using namespace std::chrono;
    if (time < Timestamp() || time >= sys_days(year(10000) / 1 / 1)) {
        out.text += std::to_string(time.time_since_epoch().count()) + "us since 1970";
        return;
    }
    const year_month_day date(floor<days>(time));
    const hh_mm_ss clock(time - floor<days>(time));
    const auto part = [&out](std::int64_t number, std::size_t width, char after) {
        out.digits(static_cast<UInt128>(number), width);
        out.text += after;
    };
    part(static_cast<int>(date.year()), 4, '-');
    part(static_cast<unsigned>(date.month()), 2, '-');
    part(static_cast<unsigned>(date.day()), 2, 'T');
    part(clock.hours().count(), 2, ':');
    part(clock.minutes().count(), 2, ':');
    part(clock.seconds().count(), 2, '.');
    part(clock.subseconds().count(), 6, 'Z');
}

template <class T>
void print(Printer& out, Required<T> field) {
    print(out, field.value);
}

template <class Key, class Value>
void print(Printer& out, const std::pair<Key, Value>& entry) {
    print(out, entry.first);
    out.text += ": ";
    print(out, entry.second);
}

/// Lists, maps and headers.
template <class T>
    requires(std::ranges::sized_range<T> && !Text<T>)
void print(Printer& out, const T& items) {
    out.open("");
    for (const auto& item : items) {
        out.separate();
        print(out, item);
    }
    out.close();
}

} // namespace lurcher::detail

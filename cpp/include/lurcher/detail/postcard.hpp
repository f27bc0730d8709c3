// How values without parts, and containers, cross into the native library.

#pragma once

#include "../errors.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <span>
#include <vector>

namespace lurcher::detail {

static_assert(std::endian::native == std::endian::little, "Lurcher supports only little-endian machines");

/// Collects bytes, on the stack while they are few.
class Writer {
public:
    template <class... Values>
    explicit Writer(const Values&... values) {
        (write(*this, values), ...);
    }

    void append(const void* bytes, std::size_t count) {
        const auto* first = static_cast<const std::uint8_t*>(bytes);
        if (size_ + count <= small_.size()) {
            std::copy_n(first, count, small_.data() + size_);
        } else {
            if (large_.empty()) {
                large_.reserve(size_ + count + small_.size());
                large_.assign(small_.data(), small_.data() + size_);
            }
            large_.insert(large_.end(), first, first + count);
        }
        size_ += count;
    }

    void varint(UInt128 number) {
        for (bool more = true; more; number >>= 7U) {
            more = number > 0x7f;
            const auto byte = static_cast<std::uint8_t>((number & 0x7fU) | (more ? 0x80U : 0U));
            append(&byte, 1);
        }
    }

    [[nodiscard]] const std::uint8_t* data() const noexcept { return large_.empty() ? small_.data() : large_.data(); }
    [[nodiscard]] std::size_t size() const noexcept { return size_; }

private:
    std::array<std::uint8_t, 1024> small_;
    std::vector<std::uint8_t> large_;
    std::size_t size_ = 0;
};

[[noreturn]] inline void garbled() {
    throw InternalError("Lurcher has a bug, please report it: a result from its native library cannot be read");
}

template <class T>
struct As {};

/// What is left to read of some memory, which the `Bytes` that come from it share.
struct Reader {
    std::shared_ptr<const void> owner;
    std::span<const std::byte> rest;

    template <class T>
    T get() {
        return read(*this, As<T>());
    }

    std::span<const std::byte> take(std::size_t count) {
        if (count > rest.size()) {
            garbled();
        }
        return std::exchange(rest, rest.subspan(count)).first(count);
    }

    template <class Unsigned = std::size_t>
    Unsigned varint() {
        Unsigned number = 0;
        for (unsigned shift = 0; shift < 8 * sizeof number; shift += 7) {
            const auto byte = static_cast<Unsigned>(take(1)[0]);
            number |= (byte & 0x7fU) << shift;
            if (byte < 0x80) {
                return number;
            }
        }
        garbled();
    }
};

/// Types that cross as they lie in memory.
template <class T>
concept Fixed = OneOf<T, bool, std::uint8_t, std::int8_t, float, double, MessageId>;

template <class T>
concept Varint = Integer<T> && !Fixed<T>;

template <Fixed T>
void write(Writer& out, T value) {
    out.append(&value, sizeof value);
}

template <Fixed T>
T read(Reader& in, As<T>) {
    std::array<std::byte, sizeof(T)> bytes{};
    std::memcpy(bytes.data(), in.take(sizeof(T)).data(), sizeof(T));
    return std::bit_cast<T>(bytes);
}

template <Varint T>
void write(Writer& out, T number) {
    const auto bits = static_cast<UInt128>(number);
    if constexpr (std::numeric_limits<T>::is_signed) {
        out.varint(number < 0 ? ~(bits << 1U) : bits << 1U);
    } else {
        out.varint(bits);
    }
}

template <Varint T>
T read(Reader& in, As<T>) {
    const auto bits = in.varint<std::conditional_t<(sizeof(T) > 8), UInt128, std::uint64_t>>();
    if constexpr (std::numeric_limits<T>::is_signed) {
        return static_cast<T>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
    } else {
        return static_cast<T>(bits);
    }
}

template <OneOf<std::string, std::string_view> T>
void write(Writer& out, const T& text) {
    out.varint(text.size());
    out.append(text.data(), text.size());
}

inline Bytes read(Reader& in, As<Bytes>) { return {in.owner, in.take(in.varint())}; }
inline void write(Writer& out, const Bytes& bytes) { write(out, bytes.text()); }
inline std::string read(Reader& in, As<std::string>) { return std::string(in.get<Bytes>().text()); }

template <class Rep, class Period>
void write(Writer& out, std::chrono::duration<Rep, Period> duration) {
    if (duration.count() < 0) {
        refuse("a duration must not be negative");
    }
    const auto seconds = std::chrono::floor<std::chrono::seconds>(duration);
    out.varint(static_cast<UInt128>(seconds.count()));
    out.varint(static_cast<UInt128>(std::chrono::nanoseconds(duration - seconds).count()));
}

/// A duration that is too long for its type reads as the longest.
template <class Rep, class Period>
auto read(Reader& in, As<std::chrono::duration<Rep, Period>>) {
    using Duration = std::chrono::duration<Rep, Period>;
    const auto seconds = in.get<std::uint64_t>();
    const auto fraction = std::chrono::floor<Duration>(std::chrono::nanoseconds(in.get<std::uint32_t>()));
    const bool fits = std::cmp_less(seconds, std::chrono::floor<std::chrono::seconds>(Duration::max()).count());
    return fits ? std::chrono::seconds(static_cast<std::int64_t>(seconds)) + fraction : Duration::max();
}

inline void write(Writer& out, Timestamp time) {
    if (time < Timestamp()) {
        refuse("a time must not be before 1970");
    }
    write(out, time.time_since_epoch());
}

inline Timestamp read(Reader& in, As<Timestamp>) { return Timestamp(in.get<Timestamp::duration>()); }

template <class T>
void write(Writer& out, Required<T> field) {
    write(out, field.value);
}

template <class T>
void write(Writer& out, const std::optional<T>& value) {
    write(out, value.has_value());
    if (value) {
        write(out, *value);
    }
}

template <class T>
std::optional<T> read(Reader& in, As<std::optional<T>>) {
    return in.get<bool>() ? std::optional<T>(in.get<T>()) : std::nullopt;
}

template <class Key, class Value>
void write(Writer& out, const std::pair<Key, Value>& entry) {
    write(out, entry.first);
    write(out, entry.second);
}

/// Lists, maps and headers.
template <class T>
    requires(std::ranges::sized_range<T> && !Text<T>)
void write(Writer& out, const T& items) {
    out.varint(items.size());
    for (const auto& item : items) {
        write(out, item);
    }
}

template <class T>
std::vector<T> read(Reader& in, As<std::vector<T>>) {
    std::vector<T> items;
    auto count = in.varint();
    items.reserve(std::min(count, in.rest.size()));
    for (; count > 0; --count) {
        items.push_back(in.get<T>());
    }
    return items;
}

template <class Key, class Value>
std::map<Key, Value> read(Reader& in, As<std::map<Key, Value>>) {
    std::map<Key, Value> entries;
    for (auto count = in.varint(); count > 0; --count) {
        entries.insert({in.get<Key>(), in.get<Value>()});
    }
    return entries;
}

inline Headers read(Reader& in, As<Headers>) { return Headers(in.get<std::vector<Header>>()); }

} // namespace lurcher::detail

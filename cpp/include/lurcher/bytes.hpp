#pragma once

#include "scalars.hpp"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace lurcher {

/// Immutable bytes: a payload, a key or a raw header value. They convert to `std::span<const std::byte>`.
///
/// Copies share their memory, so copying is cheap. Received bytes share that of their batch, and keep it alive.
class Bytes {
public:
    Bytes() = default;

    /// Takes over a string's memory.
    Bytes(std::string&& text) {
        const auto owner = std::make_shared<const std::string>(std::move(text));
        *this = Bytes(owner, std::as_bytes(std::span(*owner)));
    }

    /// Copies text.
    template <detail::Text T>
    Bytes(const T& text) : Bytes(copy(borrow(std::string_view(text)).span())) {}

    /// Copies a vector, array or span of bytes.
    template <class T>
        requires(!std::same_as<T, Bytes> && detail::ByteRange<T>)
    Bytes(const T& bytes) : Bytes(copy(std::as_bytes(std::span(std::ranges::data(bytes), std::ranges::size(bytes))))) {}

    /// Refers to memory that `owner` keeps alive, without copying it.
    Bytes(const std::shared_ptr<const void>& owner, std::span<const std::byte> bytes) noexcept
        : data_(owner, bytes.data()), size_(bytes.size()) {}

    /// Refers to the caller's memory without copying it. No call, even one that returns a future, keeps using it.
    [[nodiscard]] static Bytes borrow(std::span<const std::byte> bytes) noexcept { return {nullptr, bytes}; }
    [[nodiscard]] static Bytes borrow(std::string_view text) noexcept { return borrow(std::as_bytes(std::span(text))); }

    /// The bytes, valid as long as this object or a copy of it is.
    [[nodiscard]] std::span<const std::byte> span() const noexcept { return {data(), size()}; }

    /// The same bytes as characters, which need not be UTF-8.
    [[nodiscard]] std::string_view text() const noexcept { return {reinterpret_cast<const char*>(data()), size()}; }

    [[nodiscard]] const std::byte* data() const noexcept { return data_.get(); }
    [[nodiscard]] std::size_t size() const noexcept { return data_ ? size_ : 0; }
    [[nodiscard]] bool empty() const noexcept { return size() == 0; }
    [[nodiscard]] const std::byte* begin() const noexcept { return data(); }
    [[nodiscard]] const std::byte* end() const noexcept { return data() + size(); }

    friend bool operator==(const Bytes& left, const Bytes& right) noexcept { return left.text() == right.text(); }
    friend std::strong_ordering operator<=>(const Bytes& left, const Bytes& right) noexcept {
        return left.text() <=> right.text();
    }
    friend std::ostream& operator<<(std::ostream& out, const Bytes& bytes) { return out << bytes.text(); }

private:
    static Bytes copy(std::span<const std::byte> bytes) {
        // NOLINTNEXTLINE(modernize-avoid-c-arrays): one allocation holds the count and the bytes.
        const auto owner = std::make_shared_for_overwrite<std::byte[]>(bytes.size());
        std::copy_n(bytes.data(), bytes.size(), owner.get());
        return {owner, {owner.get(), bytes.size()}};
    }

    /// Null after a move, which leaves the size behind.
    std::shared_ptr<const std::byte> data_;
    std::size_t size_ = 0;
};

} // namespace lurcher

template <>
struct std::hash<lurcher::Bytes> {
    std::size_t operator()(const lurcher::Bytes& bytes) const noexcept {
        return std::hash<std::string_view>()(bytes.text());
    }
};

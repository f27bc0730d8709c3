#pragma once

#include "scalars.hpp"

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
/// Received bytes share the memory of their batch, so copying them is cheap and keeps that batch alive.
class Bytes {
public:
    Bytes() = default;

    /// Takes over a string's memory.
    Bytes(std::string&& text) noexcept : owned_(std::move(text)) {}

    /// Copies text.
    template <detail::Text T>
    Bytes(const T& text) : owned_(std::string_view(text)) {}

    /// Copies a vector, array or span of bytes.
    template <class T>
        requires(!std::same_as<T, Bytes> && detail::ByteRange<T>)
    Bytes(const T& bytes) : owned_(reinterpret_cast<const char*>(std::ranges::data(bytes)), std::ranges::size(bytes)) {}

    /// Refers to memory that `owner` keeps alive, without copying it.
    Bytes(const std::shared_ptr<const void>& owner, std::span<const std::byte> bytes) noexcept
        : shared_(owner, bytes.data()), shared_size_(bytes.size()) {}

    /// Refers to the caller's memory without copying it. No call, even one that returns a future, keeps using it.
    [[nodiscard]] static Bytes borrow(std::span<const std::byte> bytes) noexcept { return {nullptr, bytes}; }
    [[nodiscard]] static Bytes borrow(std::string_view text) noexcept { return borrow(std::as_bytes(std::span(text))); }

    /// The bytes, valid as long as this object is.
    [[nodiscard]] std::span<const std::byte> span() const noexcept {
        return shared_ ? std::span(shared_.get(), shared_size_) : std::as_bytes(std::span(owned_));
    }

    /// The same bytes as characters, which need not be UTF-8.
    [[nodiscard]] std::string_view text() const noexcept { return {reinterpret_cast<const char*>(data()), size()}; }

    [[nodiscard]] const std::byte* data() const noexcept { return span().data(); }
    [[nodiscard]] std::size_t size() const noexcept { return span().size(); }
    [[nodiscard]] bool empty() const noexcept { return span().empty(); }
    [[nodiscard]] const std::byte* begin() const noexcept { return data(); }
    [[nodiscard]] const std::byte* end() const noexcept { return data() + size(); }

    friend bool operator==(const Bytes& left, const Bytes& right) noexcept { return left.text() == right.text(); }
    friend std::ostream& operator<<(std::ostream& out, const Bytes& bytes) { return out << bytes.text(); }

private:
    std::string owned_;
    std::shared_ptr<const std::byte> shared_;
    std::size_t shared_size_ = 0;
};

} // namespace lurcher

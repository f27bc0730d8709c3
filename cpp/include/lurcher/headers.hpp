#pragma once

#include "header_value.hpp"

#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace lurcher {

/// A message's headers in order, such as `{{"source", "web"}, {"attempt", 2}, {"flags", HeaderValue::U8{1}}}`.
///
/// `get` gives plain values. `find` and iteration keep every kind, of names too.
class Headers {
public:
    Headers() = default;
    Headers(std::initializer_list<Header> headers) : headers_(headers) {}
    explicit Headers(std::vector<Header> headers) noexcept : headers_(std::move(headers)) {}

    /// The value under this name, if there is one that `T` holds exactly: see `HeaderValue::as`.
    template <class T>
    [[nodiscard]] std::optional<T> get(std::string_view name) const {
        const HeaderValue* value = find(name);
        return value != nullptr ? value->as<T>() : std::nullopt;
    }

    /// The value of the last header with this name, or null.
    [[nodiscard]] const HeaderValue* find(std::string_view name) const noexcept {
        const HeaderValue* found = nullptr;
        for (const Header& header : headers_) {
            if (const auto* text = header.name.get_if<HeaderValue::String>(); text != nullptr && text->value == name) {
                found = &header.value;
            }
        }
        return found;
    }

    [[nodiscard]] bool contains(std::string_view name) const noexcept { return find(name) != nullptr; }

    /// Adds a header, in place of any with the same name.
    template <class = void>
    void set(HeaderValue name, HeaderValue value) {
        erase(name);
        headers_.push_back({.name = std::move(name), .value = std::move(value)});
    }

    /// Removes the headers with this name, and gives their number.
    template <class = void>
    std::size_t erase(const HeaderValue& name) {
        return std::erase_if(headers_, [name](const Header& header) { return header.name == name; });
    }

    [[nodiscard]] std::size_t size() const noexcept { return headers_.size(); }
    [[nodiscard]] bool empty() const noexcept { return headers_.empty(); }
    [[nodiscard]] std::vector<Header>::const_iterator begin() const noexcept { return headers_.begin(); }
    [[nodiscard]] std::vector<Header>::const_iterator end() const noexcept { return headers_.end(); }

    bool operator==(const Headers&) const = default;

private:
    std::vector<Header> headers_;
};

} // namespace lurcher

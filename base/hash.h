#pragma once

#include <array>
#include <span>
#include <string_view>

namespace duskline {

/// Of the bytes of values that have no padding.
template <class Value>
std::size_t hashOfAll(std::span<const Value> values) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

/// Of their exact values.
template <class... Numbers>
std::size_t hashOfNumbers(Numbers... numbers) {
    return hashOfAll<double>(std::array{double(numbers)...});
}

} // namespace duskline

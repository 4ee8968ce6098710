#pragma once

#include <array>
#include <string_view>

namespace duskline {

/// Of their exact values.
template <class... Numbers>
std::size_t hashOfNumbers(Numbers... numbers) {
    const std::array<double, sizeof...(numbers)> all{double(numbers)...};
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(all.data()), sizeof all});
}

} // namespace duskline

#include "base/text.h"

#include <fast_float/fast_float.h> // libc++ has no from_chars for doubles.

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace duskline {

std::string formatNumber(double number) {
    if (number == 0)
        return "0";
    // The fixed format would bring 100 KB of tables into the web runtime.
    std::array<char, 40> buffer{};
    char* const first = buffer.data();
    std::string text(
        first,
        std::to_chars(first, first + buffer.size(), number, std::chars_format::scientific).ptr);
    if (!(std::abs(number) >= 1e-6 && std::abs(number) < 1e15))
        return text;
    const std::size_t mark = text.find('e');
    const int exponent = std::atoi(&text[mark + 1]);
    text.resize(mark);
    std::erase_if(text, [](char c) { return c == '.' || c == '-'; });
    const auto wholeDigits = std::size_t(std::max(exponent, 0)) + 1;
    text.insert(0, std::size_t(std::max(-exponent, 0)), '0');
    if (text.size() > wholeDigits)
        text.insert(wholeDigits, 1, '.');
    else
        text.resize(wholeDigits, '0');
    return number < 0 ? '-' + text : text;
}

std::optional<double> parseNumber(std::string_view text) {
    double number = 0;
    const char* end = text.data() + text.size();
    const auto [next, error] = fast_float::from_chars(text.data(), end, number);
    return error == std::errc() && next == end && std::isfinite(number) ? std::optional(number)
                                                                        : std::nullopt;
}

std::string formatColor(Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const float channel : {color.r, color.g, color.b, color.a}) {
        const auto level = std::size_t(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255));
        text += digits[level / 16];
        text += digits[level % 16];
    }
    if (text.ends_with("ff"))
        text.resize(7);
    return text;
}

std::optional<Color> parseColor(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9))
        return std::nullopt;
    std::array<float, 4> channels{1, 1, 1, 1};
    for (std::size_t i = 0; i < text.size() / 2; ++i) {
        const char* first = text.data() + 1 + 2 * i;
        unsigned level = 0;
        if (std::from_chars(first, first + 2, level, 16).ptr != first + 2)
            return std::nullopt;
        channels[i] = float(level) / 255;
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::optional<double> parseClock(std::string_view text) {
    const char* end = text.data() + text.size();
    double hour = -1;
    unsigned minutes = 0;
    const char* next = fast_float::from_chars(text.data(), end, hour).ptr;
    if (end - next == 3 && *next == ':')
        next = std::from_chars(next + 1, end, minutes).ptr;
    // Three decimals tell minutes apart, and keep the number short in a file.
    hour += std::round(minutes * (1000.0 / 60)) / 1000;
    return next == end && minutes < 60 && hour >= 0 && hour <= 24
               ? std::optional(std::round(hour * 1e9) / 1e9)
               : std::nullopt;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool continuesCharacter = (byte & 0xc0U) == 0x80;
        if (shown.size() > longest && !continuesCharacter)
            return shown + "...\"";
        shown += byte < ' ' ? '?' : c;
    }
    return shown + '"';
}

std::string lowerCased(std::string text) {
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
    return text;
}

bool equalIgnoringAsciiCase(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c; };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [&](char x, char y) { return lower(x) == lower(y); });
}

} // namespace duskline

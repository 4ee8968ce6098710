#pragma once

#include <duskline/values.h>

#include <optional>
#include <string>
#include <string_view>

// Numbers and colours as text, the same in every locale.
namespace duskline {

/// The shortest text that reads back as the same number.
std::string formatNumber(double number);

/// Nothing unless all of the text is one finite number.
std::optional<double> parseNumber(std::string_view text);

/// "#rrggbb", or "#rrggbbaa" when the colour is not opaque.
std::string formatColor(Color color);
std::optional<Color> parseColor(std::string_view text);

/// The hour that "19:30", "19.5" or "19" stands for, from 0 to 24.
std::optional<double> parseClock(std::string_view text);

/// Text in double quotes for a message, cut short if long, with control characters made visible.
std::string inQuotes(std::string_view text);

bool equalIgnoringAsciiCase(std::string_view a, std::string_view b);

} // namespace duskline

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

/// Only its ASCII letters.
std::string lowerCased(std::string text);
bool equalIgnoringAsciiCase(std::string_view a, std::string_view b);

/// Calls visit(word) for what stands between commas, without the spaces round it, unless empty.
template <class Visitor>
void forEachWordIn(std::string_view list, Visitor visit) {
    for (std::size_t start = 0; (start = list.find_first_not_of(", ")) != std::string_view::npos;) {
        const std::string_view word = list.substr(start, list.find(',', start) - start);
        visit(word.substr(0, word.find_last_not_of(' ') + 1));
        list.remove_prefix(start + word.size());
    }
}

/// `wanted`, with a number after it if `isTaken` says that it must have one.
template <class IsTaken>
std::string freeName(const std::string& wanted, IsTaken isTaken) {
    const std::string stem = wanted.empty() ? "sheet" : wanted;
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

/// Such as: "a", "b".
template <class Names>
std::string quotedList(const Names& names) {
    std::string list;
    for (const auto& name : names)
        list += (list.empty() ? "" : ", ") + inQuotes(name);
    return list;
}

} // namespace duskline

#pragma once

#include <array>
#include <string_view>

namespace duskline {

/// The scenes in resources/days/, which hold a day and nothing else.
constexpr std::array<std::string_view, 7> dayPresets{"temperate", "desert",   "winter", "overcast",
                                                     "alien",     "interior", "cave"};

/// The text of one, such as "temperate.dusk".
std::string_view embeddedDay(std::string_view name);

} // namespace duskline

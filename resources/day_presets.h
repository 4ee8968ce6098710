#pragma once

#include <string_view>

namespace duskline {

/// The text of a scene file in resources/days/, such as "temperate.dusk".
std::string_view embeddedDay(std::string_view name);

} // namespace duskline

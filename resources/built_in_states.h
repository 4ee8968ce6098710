#pragma once

#include <string_view>

namespace duskline {

/// The text of a scene in resources/states/, which holds states and nothing else.
std::string_view embeddedStates(std::string_view name);

} // namespace duskline

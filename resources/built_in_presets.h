#pragma once

#include <string_view>

namespace duskline {

/// The text of a scene in resources/presets/, such as "lights.dusk". Every runtime holds them.
std::string_view embeddedPresets(std::string_view name);

} // namespace duskline

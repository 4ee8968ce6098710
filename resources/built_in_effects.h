#pragma once

#include <array>
#include <string_view>

namespace duskline {

/// The effects in resources/effects/, which every runtime holds.
constexpr std::array<std::string_view, 3> builtInEffects{"heat_haze", "ripple", "dissolve"};

/// The text of one of their files, such as "ripple.glsl".
std::string_view embeddedEffect(std::string_view name);

} // namespace duskline

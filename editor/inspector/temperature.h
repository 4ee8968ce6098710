#pragma once

#include <duskline/values.h>

namespace duskline::editor {

constexpr int warmestKelvin = 1700;
constexpr int coolestKelvin = 12000;

/// The colour of a glowing body, at full brightness: orange at 1,900 K, and white at 6,500.
Color colorOfTemperature(double kelvin);

} // namespace duskline::editor

#pragma once

#include <string>
#include <string_view>

namespace duskline {

/// The text of a file in shaders/, as it stands.
std::string_view embeddedShader(std::string_view name);

/// The same, with each #include line replaced by the file that it names.
std::string shaderSource(std::string_view name);

} // namespace duskline

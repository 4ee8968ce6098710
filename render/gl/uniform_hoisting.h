#pragma once

#include <string>
#include <string_view>

namespace duskline::gl {

struct ProgramSource {
    std::string vertex;
    std::string fragment;
};

/// What the name of a hoisted uniform ends in.
constexpr std::string_view hoistedSuffix = "Hoisted";

/// The same program, but that its fragment shader gets its uniforms as flat inputs from the vertex
/// shader. Samplers stay, and so do arrays of more than a few vectors. Lines keep their numbers.
ProgramSource withHoistedUniforms(std::string_view vertex, std::string_view fragment);

} // namespace duskline::gl

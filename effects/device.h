#pragma once

#include "gl/objects.h"
#include "gl/program.h"

#include <initializer_list>
#include <optional>

namespace duskline {

/// A #define that a shader may be built with.
struct ShaderSwitch {
    std::string_view name;
    bool on = false;
};

/// What all passes share in one GL context.
class Device {
public:
    explicit Device(const gl::Api& api);

    /// Makes the program from these files of shaders/ the one in use, building it the first time.
    /// `epilogue` follows the fragment shader, and `prologue` stands before both.
    gl::Program& use(std::string_view vertex, std::string_view fragment,
                     std::initializer_list<ShaderSwitch> switches = {},
                     std::string_view prologue = {}, std::string_view epilogue = {});

    /// Runs the program in use, whose vertex shader is fill.vert, on the whole target.
    void fill() const { noVertices_.drawTriangles(0, 3); }

    [[nodiscard]] const gl::Sampler* sampler(gl::Sampling sampling) const {
        return &samplers_[std::size_t(sampling)];
    }

    const gl::Api& gl;

private:
    std::array<gl::Sampler, 3> samplers_;
    gl::VertexStream noVertices_;
    std::map<std::string, gl::Program, std::less<>> programs_;
    std::string key_;
};

} // namespace duskline

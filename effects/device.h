#pragma once

#include "effects/scene_map.h"
#include "effects/texture_cache.h"
#include "gl/objects.h"
#include "gl/program.h"

namespace duskline {

/// A #define that a shader may be built with.
struct ShaderSwitch {
    std::string_view name;
    bool on = false;
};

template <std::size_t firstCount, std::size_t secondCount>
auto joined(const std::array<ShaderSwitch, firstCount>& first,
            const std::array<ShaderSwitch, secondCount>& second) {
    std::array<ShaderSwitch, firstCount + secondCount> all{};
    std::ranges::copy(second, std::ranges::copy(first, all.begin()).out);
    return all;
}

/// What all passes share in one GL context.
class Device {
public:
    explicit Device(const gl::Api& api);

    /// Makes the program from these files of shaders/ the one in use, building it the first time.
    /// `epilogue` follows the fragment shader, and `prologue` stands before both.
    gl::Program& use(std::string_view vertex, std::string_view fragment,
                     std::span<const ShaderSwitch> switches = {}, std::string_view prologue = {},
                     std::string_view epilogue = {});

    /// Runs the program in use, whose vertex shader is fill.vert, on the whole target.
    void fill() const { noVertices_.drawTriangles(0, 3); }

    /// Binds a texture for the program in use. Do all uploads first: they rebind unit 0.
    void bind(gl::Program& program, std::string_view uniform, int unit, const gl::Texture& texture,
              gl::Reading reading = gl::Sampling::Nearest) const {
        bind(program, uniform, unit, texture.name(), reading);
    }
    void bind(gl::Program& program, std::string_view uniform, int unit, GLuint texture,
              gl::Reading reading) const {
        gl::bindTexture(gl, unit, texture,
                        &samplers_.try_emplace(reading, gl, reading).first->second);
        program.set(uniform, unit);
    }

    /// Fills the bound target, which shows `area`, from a map.
    void copy(const SceneMap& source, const View& area, gl::Sampling sampling);

    const gl::Api& gl;
    TextureCache textures{gl};

private:
    mutable std::map<gl::Reading, gl::Sampler> samplers_; ///< Made when first asked for.
    gl::VertexStream noVertices_;
    std::map<std::string, gl::Program, std::less<>> programs_;
    std::string key_;
};

} // namespace duskline

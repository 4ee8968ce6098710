#pragma once

#include "render/gl/objects.h"
#include "render/gl/program.h"
#include "render/scene_texture.h"
#include "render/sprites/sprite_batcher.h"
#include "render/texture_cache.h"
#include <cassert>

namespace duskline {

/// A #define that selects a shader variant.
struct VariantFlag {
    std::string_view name;
    bool on = false;
    /// Whether it changes no pixel to have it on anyway, with blanks for the textures that it
    /// reads.
    bool isHarmless = false;
};

template <std::size_t firstCount, std::size_t secondCount>
auto joined(const std::array<VariantFlag, firstCount>& first,
            const std::array<VariantFlag, secondCount>& second) {
    std::array<VariantFlag, firstCount + secondCount> all{};
    std::ranges::copy(second, std::ranges::copy(first, all.begin()).out);
    return all;
}

/// What all passes share in one GL context.
class Device {
public:
    /// What use() builds for a variant that is new.
    enum class Builds {
        OnDemand,    ///< The variant, unless its uber-shader is there.
        UberShaders, ///< Only that.
        Everything   ///< That, and the variant when it is next asked for.
    };

    explicit Device(const gl::Api& api);

    /// Makes the program from these files of shaders/ the one in use, building it the first time.
    /// `epilogue` follows the fragment shader, and `prologue` stands before both. A variant's
    /// uber-shader, which has all harmless flags on, may stand in for it.
    gl::Program& use(std::string_view vertex, std::string_view fragment,
                     std::span<const VariantFlag> variant = {}, std::string_view prologue = {},
                     std::string_view epilogue = {});

    /// For the samplers that the program in use may have only because it is an uber-shader. Bind
    /// the real textures after this.
    void bindBlanks(gl::Program& program, std::initializer_list<std::string_view> uniforms,
                    int unit) const;
    [[nodiscard]] bool usesUberShader() const { return usesUberShader_; }

    /// Runs the program in use, whose vertex shader is fill.vert, on the whole target.
    void fill() const { noVertices_.drawTriangles(0, 3); }

    /// Binds a texture for the program in use. Do all uploads first: they rebind unit 0.
    void bind(gl::Program& program, std::string_view uniform, int unit, const gl::Texture& texture,
              gl::SamplerState state = gl::Sampling::Nearest) const {
        bind(program, uniform, unit, texture.name(), state);
    }
    void bind(gl::Program& program, std::string_view uniform, int unit, GLuint texture,
              gl::SamplerState state) const {
        assert(unit < gl::SavedState::textureUnits); // No other is given back to the host.
        gl::bindTexture(gl, unit, texture, &samplers_.try_emplace(state, gl, state).first->second);
        program.set(uniform, unit);
    }

    /// Binds a map, unless it is null, and sets the scale and the offset to it from a pixel of
    /// `area`.
    void bindMap(gl::Program& program, std::string_view uniform, std::string_view toMap, int unit,
                 const SceneTexture* map, const View& area) const;

    /// Fills the bound target, which shows `area`, from a map.
    void copy(const SceneTexture& source, const View& area, gl::Sampling sampling);

    const gl::Api& gl;
    Builds builds = Builds::OnDemand;
    TextureCache textures{gl};
    SpriteBatcher sprites{gl};

private:
    mutable std::map<gl::SamplerState, gl::Sampler> samplers_; ///< Made when first asked for.
    gl::VertexStream noVertices_;
    std::map<std::string, gl::Program, std::less<>> programs_;
    std::string key_;
    gl::Texture blank_{gl, gl::rgba8};
    bool usesUberShader_ = false;
};

} // namespace duskline

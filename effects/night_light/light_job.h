#pragma once

#include "frame/occluders/occluder_field.h"
#include "frame/state/glass_state.h"
#include "frame/state/light_state.h"
#include "render/device.h"
#include "render/lamp_shadow_atlas.h"

namespace duskline {

/// What one light map is to show.
struct LightJob {
    View map;   ///< Its place in the scene. Its pixels are the map's texels.
    View shown; ///< As MapPlace has it.
    std::span<const LightState> lights;
    const OccluderField* occluders = nullptr; ///< Null for no shadows.
    Combine combine = Combine::Soft;
    bool slopes = false; ///< Whether normal maps will need to know where the light comes from.
    bool pixelArt = false;
    double enlargement = 1;               ///< How many times the map will be enlarged smoothly.
    const SceneTexture* relief = nullptr; ///< Null if all lies flat. Its view is the map's.
    const LampShadowAtlas* lampShadows = nullptr;
    std::span<const GlassState> glass{};
    std::optional<double> dye{}; ///< The tint of all the map's lights, if they have the same.
    /// The texels to draw. They do not overlap, and the rest are right as they are.
    std::span<const Rect> dirty{};
    const SceneTexture* coarseSums = nullptr; ///< Of more lights, to add to these.
    const SceneTexture* shadowMask = nullptr; ///< For the lights that have a channel in it.

    [[nodiscard]] std::size_t textureCount() const { return (slopes ? 3U : 1U) + (dye ? 0U : 1U); }
    [[nodiscard]] Rect texels() const { return {{}, map.pixels()}; }
    /// Null unless things may shade the light.
    [[nodiscard]] const LampShadowAtlas::Map* shadowMapOf(const LightState& light) const {
        return lampShadows != nullptr && light.shadowMap >= 0
                   ? &lampShadows->maps[std::size_t(light.shadowMap)]
                   : nullptr;
    }
    /// Whole texels round all that a light reaches, within the map.
    [[nodiscard]] Rect texelsOf(const LightState& light, double margin = 0) const;

    /// The flags of shaders/light_map.glsl.
    [[nodiscard]] std::array<VariantFlag, 4> variant() const;
    /// One more, which the quads that are summed have no use for.
    [[nodiscard]] VariantFlag coarseFlag() const { return {"COARSE_SUMS", coarseSums != nullptr}; }
    /// Sets what that reads, with texture units 7 to 10.
    void apply(const Device& device, gl::Program& program) const;
    /// Binds sums to four samplers: for light, the two slopes, and dye.
    void bindSums(const Device& device, gl::Program& program, const gl::RenderTarget& sums,
                  const std::array<std::string_view, 4>& samplers, int firstUnit,
                  gl::Sampling sampling) const;
};

} // namespace duskline

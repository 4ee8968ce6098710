#pragma once

#include "effects/night_light/cookie_atlas.h"
#include "effects/shadows/shadow_lists.h"
#include "frame/state/glass_state.h"
#include "render/lamp_shadow_atlas.h"

namespace duskline {

/// What one light map is to show.
struct LightJob {
    View map; ///< Its place in the scene. Its pixels are the map's texels.
    std::span<const LightState> lights;
    const OccluderField* occluders = nullptr; ///< Null for no shadows.
    Combine combine = Combine::Soft;
    bool slopes = false; ///< Whether normal maps will need to know where the light comes from.
    bool pixelArt = false;
    double enlargement = 1;               ///< How many times the map will be enlarged smoothly.
    const SceneTexture* relief = nullptr; ///< Null if all lies flat. Its view is the map's.
    const LampShadowAtlas* lampShadows = nullptr;
    std::span<const GlassState> glass{};

    /// The tint of all its lights, if they have the same.
    [[nodiscard]] std::optional<double> dye() const {
        const auto differ = [](const LightState& a, const LightState& b) {
            return a.tint != b.tint;
        };
        return std::ranges::adjacent_find(lights, differ) == lights.end()
                   ? std::optional(lights.front().tint)
                   : std::nullopt;
    }
    [[nodiscard]] std::size_t textureCount() const {
        return (slopes ? 3U : 1U) + (dye() ? 0U : 1U);
    }
};

/// A job's lights as shaders/light_data.glsl takes them, for either technique.
class LightBatch {
public:
    static constexpr int vectorsPerLight = 7;

    explicit LightBatch(Device& device);

    void pack(const LightJob& job);

    [[nodiscard]] std::span<const gl::Vec4> vectors() const { return vectors_; }
    /// The most edges that a pixel tests for one light.
    [[nodiscard]] std::size_t longestShadowList() const {
        return longestShadowList_ + longestOutline_;
    }
    /// Uses a program with only the features that these lights have. Units 2 to 6 are taken.
    gl::Program& use(std::string_view vertex, std::string_view fragment);

private:
    /// Lists its polygon's sides and the glass in its way, and returns its last vector.
    gl::Vec4 addOutlinesOf(const LightState& light, const LightJob& job);

    Device& device_;
    CookieAtlas cookies_;
    ShadowLists shadows_;
    gl::DataTexture shadowData_;
    gl::DataTexture outlineData_;
    std::vector<gl::Vec4> outlines_;
    std::size_t longestOutline_ = 0;
    std::vector<gl::Vec4> vectors_;
    std::array<VariantFlag, 13> variant_{};
    std::size_t longestShadowList_ = 0;
    double smoothing_ = 0; ///< As u_smoothing in shaders/shadow.glsl.
    bool hasCookies_ = false;
    const SceneTexture* relief_ = nullptr;
    const LampShadowAtlas* lampShadows_ = nullptr;
    gl::Vec4 depth_{}; ///< As u_depth in shaders/light_data.glsl.
};

} // namespace duskline

#pragma once

#include "effects/night_light/cookie_atlas.h"
#include "effects/shadows/shadow_lists.h"

namespace duskline {

/// What one light map is to show.
struct LightJob {
    View map; ///< Its place in the scene. Its pixels are the map's texels.
    std::span<const LightState> lights;
    const OccluderField* occluders = nullptr; ///< Null for no shadows.
    Combine combine = Combine::Soft;
    bool slopes = false; ///< Whether normal maps will need to know where the light comes from.
    bool pixelArt = false;
    double enlargement = 1; ///< How many times the map will be enlarged smoothly.

    [[nodiscard]] std::size_t textureCount() const { return slopes ? 3 : 1; }
};

/// A job's lights as shaders/light_data.glsl takes them, for either technique.
class LightBatch {
public:
    static constexpr int vectorsPerLight = 6;

    explicit LightBatch(Device& device);

    void pack(const LightJob& job);

    [[nodiscard]] std::span<const gl::Vec4> vectors() const { return vectors_; }
    /// The most edges that a pixel tests for one light.
    [[nodiscard]] std::size_t longestShadowList() const { return longestShadowList_; }
    /// Uses a program with only the features that these lights have. Units 2 and 3 are taken.
    gl::Program& use(std::string_view vertex, std::string_view fragment);

private:
    Device& device_;
    CookieAtlas cookies_;
    ShadowLists shadows_;
    gl::DataTexture shadowData_;
    std::vector<gl::Vec4> vectors_;
    std::array<VariantFlag, 9> variant_{};
    std::size_t longestShadowList_ = 0;
    double smoothing_ = 0; ///< As u_smoothing in shaders/shadow.glsl.
    bool hasCookies_ = false;
};

} // namespace duskline

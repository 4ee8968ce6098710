#pragma once

#include "effects/night_light/cookie_atlas.h"
#include "effects/night_light/light_cover.h"

namespace duskline {

/// A job's lights as shaders/light_data.glsl takes them, for either technique.
class LightBatch {
public:
    static constexpr int vectorsPerLight = 7;

    /// Some dirty texels of a light.
    struct Piece {
        std::size_t light = 0;
        Rect texels;
    };

    explicit LightBatch(Device& device);

    /// Call before any of them is packed. It may bind a target of its own, which pack() never does.
    void loadCookies(std::span<const LightState> lights) { cookies_.update(lights); }
    void pack(const LightJob& job);

    [[nodiscard]] std::span<const gl::Vec4> vectors() const { return vectors_; }
    /// Those that may have shadows on them, or else the rest.
    [[nodiscard]] std::span<const Piece> pieces(bool shaded) const {
        return shaded ? shaded_ : open_;
    }
    /// The most edges that a pixel tests for one light.
    [[nodiscard]] std::size_t longestShadowList() const {
        return longestShadowList_ + longestOutline_;
    }
    /// Uses a program with only the features that these lights have. Units 2 to 6 are taken.
    gl::Program& use(std::string_view vertex, std::string_view fragment, bool withShadows,
                     VariantFlag more = {});

private:
    /// Lists its polygon's sides and the glass in its way, and returns its last vector.
    gl::Vec4 addOutlinesOf(const LightState& light, const LightJob& job);
    /// Of a light that reaches dirty texels.
    ShadowLists::Fan addPiecesOf(std::size_t index, const LightJob& job);

    Device& device_;
    CookieAtlas cookies_;
    ShadowLists shadows_;
    gl::DataTexture shadowData_;
    gl::DataTexture outlineData_;
    std::vector<gl::Vec4> outlines_;
    std::size_t longestOutline_ = 0;
    std::vector<gl::Vec4> vectors_;
    LightCover cover_;
    std::vector<Piece> open_;
    std::vector<Piece> shaded_;
    std::array<VariantFlag, 9> variant_{};
    std::size_t longestShadowList_ = 0;
    double smoothing_ = 0; ///< As u_smoothing in shaders/shadow.glsl.
    bool hasCookies_ = false;
    const SceneTexture* relief_ = nullptr;
    const LampShadowAtlas* lampShadows_ = nullptr;
    gl::Vec4 depth_{}; ///< As u_depth in shaders/light_data.glsl.
};

} // namespace duskline

#pragma once

#include "effects/night_light/grid_technique.h"
#include "effects/night_light/texture_technique.h"

#include <duskline/quality.h>

#include "render/pass.h"
#include <deque>

namespace duskline {

/// Draws lights into light maps, whose texels shaders/light_map.glsl describes.
class LightPass final : public Pass {
public:
    explicit LightPass(Device& device)
        : device_(device), batch_(device), grid_(device), texture_(device) {}

    void draw(PassContext& context) override;
    void forgetPictures() override;

private:
    /// All that decides a map's texels, but for its lights.
    using Settings = std::tuple<View, std::optional<std::size_t>, Combine, bool, bool, double,
                                Technique, std::size_t, std::size_t>;

    /// Each of a frame's maps keeps its own memory, since their sizes differ.
    struct Slot {
        explicit Slot(const gl::Api& gl) : map(gl), sums(gl, gl::rgba16f) {}

        SceneTexture map;
        gl::RenderTarget sums;
        std::optional<Settings> settings;
        std::vector<LightState> lights;
        std::vector<GlassState> glass;
        std::size_t lastUsed = 0;
    };

    /// Null if no such light shines on the group.
    const SceneTexture* mapOf(const PassContext& context, const LightingGroup& group,
                              bool negative);
    /// Of the lights that have been chosen.
    [[nodiscard]] LightJob jobFor(const PassContext& context, bool shadowed, bool slopes) const;
    /// A map is not drawn again for the same job.
    const SceneTexture& mapOf(const LightJob& job, const PassContext& context);
    Slot& freeSlotFor(const LightJob& job);

    Device& device_;
    LightBatch batch_;
    GridTechnique grid_;
    TextureTechnique texture_;
    std::deque<Slot> slots_;
    std::vector<LightState> chosen_;
    std::vector<FrameResources::LightMaps> maps_;
    std::optional<double> dye_; ///< Of the last job.
    std::size_t frame_ = 0;
};

} // namespace duskline

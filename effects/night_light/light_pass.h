#pragma once

#include "effects/night_light/grid_technique.h"
#include "effects/night_light/kept_lights.h"
#include "effects/night_light/shadow_mask.h"
#include "effects/night_light/texture_technique.h"
#include "frame/light_map_resolution.h"
#include "render/pass.h"

#include <duskline/quality.h>

#include <deque>

namespace duskline {

/// Draws lights into light maps, whose texels shaders/light_map.glsl describes. A map is kept from
/// frame to frame: it scrolls with the camera, and is drawn again only where a light has changed.
class LightPass final : public Pass {
public:
    explicit LightPass(Device& device)
        : device_(device), batch_(device), grid_(device), texture_(device) {}

    void draw(PassContext& context) override;
    void forgetPictures() override;

private:
    /// All that decides a map's texels, but for its place, lights, and what stands in their way.
    struct Settings {
        Combine combine = Combine::Soft;
        bool slopes = false;
        bool hasDyeMap = false;
        bool pixelArt = false;
        double enlargement = 1;
        CoarseLights coarse;
        Technique technique = Technique::Texture;
        bool hasDepth = false;
        bool masksShadows = false;

        bool operator==(const Settings&) const = default;
    };
    /// What a map is for: the channels, whether it is shadowed, and whether it is of negative
    /// lights.
    using Role = std::tuple<unsigned, bool, bool>;

    /// Each of a frame's maps keeps its own memory, since their sizes differ.
    struct Slot {
        explicit Slot(const gl::Api& gl)
            : map(gl), stillSums(gl, gl::rgba16f), mask(gl, gl::rgb10), sums(gl, gl::rgba16f),
              coarseSums(gl, gl::rgba16f) {}

        ScrollingMap map;
        KeptLights stillSums; ///< So that a light which changes need not draw them again.
        ShadowMask channels;
        KeptLights mask;
        SceneTexture sums;
        SceneTexture coarseSums;
        Role role;
        std::optional<Settings> settings;
        LightHistory history;
        std::vector<GlassState> glass;
        bool hasCookies = false;
        std::size_t lastUsed = 0;
    };

    /// Null if no such light shines on the group.
    const SceneTexture* mapOf(const PassContext& context, const LightingGroup& group,
                              bool negative);
    /// Of the lights that have been chosen, but for their dye.
    [[nodiscard]] LightJob jobFor(const PassContext& context, bool shadowed, bool slopes) const;
    [[nodiscard]] Settings settingsOf(const LightJob& job, const PassContext& context) const;
    const SceneTexture& mapOf(LightJob job, const Role& role, const PassContext& context);
    Slot& freeSlotFor(const LightJob& job, const Role& role);
    void drawInto(Slot& slot, LightJob job, const Settings& settings,
                  const FrameResources::Relief& relief);
    /// Adds up the job's smooth lights, and leaves it the rest.
    void takeCoarseLights(LightJob& job, const CoarseLights& coarse, Slot& slot);
    /// The same for its still lights. Null, and it leaves all, unless it has both kinds.
    const SceneTexture* takeStillLights(LightJob& job, const FrameResources::Relief& relief,
                                        Slot& slot);
    /// Brings the shadow mask up to date, and gives it to the job.
    void maskShadows(LightJob& job, const FrameResources::Relief& relief, Slot& slot);

    Device& device_;
    LightBatch batch_;
    GridTechnique grid_;
    TextureTechnique texture_;
    std::deque<Slot> slots_;
    std::vector<LightState> chosen_;
    std::vector<LightState> smooth_;
    std::vector<LightState> sharp_;
    std::vector<LightState> still_;
    std::vector<LightState> dynamic_;
    std::vector<FrameResources::LightMaps> maps_;
    std::vector<CellMask> litCells_;
    std::optional<double> dye_; ///< Of the last job.
    std::size_t frame_ = 0;
};

} // namespace duskline

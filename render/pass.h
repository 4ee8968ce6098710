#pragma once

#include "frame/frame.h"
#include "render/lamp_shadow_atlas.h"
#include "render/lighting.h"
#include "render/scrolling_map.h"

namespace duskline {

/// What the passes of one frame hand on to each other.
struct FrameResources {
    struct LightMaps {
        const SceneTexture* lights = nullptr;
        const SceneTexture* darks = nullptr; ///< From negative lights.
        std::optional<double> dye = 0;       ///< As Lighting::lampDye.
    };
    struct Relief {
        const SceneTexture* map = nullptr; ///< The G-buffer. Null if all lies flat.
        MapPlace place{};                  ///< Maps that are drawn from it lie there too.
        std::size_t version = 0;           ///< Goes up when what stands changes.
        std::span<const Rect> changes{};   ///< In the scene, since the version before.

        /// Moves a map that was drawn from that version, and soils it where this one differs.
        void update(ScrollingMap& drawnFromIt, std::optional<std::size_t> itsVersion) const;
    };

    /// A texel for each probe.
    struct Probes {
        const ProbeGrid* grid = nullptr;
        const gl::Texture* values = nullptr;
    };

    Probes bounceProbes{}; ///< From a frame of Output::Surfaces, which is drawn first.
    const OccluderField* occluders = nullptr;
    Relief relief{};
    const LampShadowAtlas* lampShadows = nullptr;
    const SceneTexture* sunShadows = nullptr;
    bool hasSunColors = false; ///< That map has a share for each channel, and not just red.
    const SceneTexture* patches = nullptr; ///< Of the sun, behind doors and windows.
    SceneTexture* zones = nullptr;         ///< In a side view, the ground overhead is one more.
    const SceneTexture* beams = nullptr;
    const SceneTexture* bounce = nullptr;
    const SceneTexture* weatherNoise = nullptr;
    const SceneTexture* airLight = nullptr;
    const SceneTexture* waterMask = nullptr; ///< Until the water's surface has been drawn.
    const gl::Texture* colorTable = nullptr;
    std::span<const LightMaps> lightMaps{}; ///< For each lighting group.
    std::span<const CellMask> litCells{}; ///< The same: those of the view that its lamps may reach.
    SceneTexture* sceneColor = nullptr;   ///< Null while the art goes straight to the target.
    bool isSceneColorOpaque = false;
};

/// Names those resources, and the host's target, in what a pass reads and writes.
enum Resource : unsigned {
    Occluders = 1U,
    SunShadowMap = 2U,
    ZoneMap = 4U,
    LightMaps = 8U,
    SceneColor = 16U,
    HostTarget = 32U,
    ReliefMap = 64U,
    LampShadowMaps = 128U,
    PatchMap = 256U,
    BounceMap = 512U,
    NoiseMap = 1024U,
    AirLightMap = 2048U,
    WaterMask = 4096U,
    GradeTable = 8192U,
    AllLighting = SunShadowMap | ZoneMap | LightMaps | BounceMap
};

struct PassContext {
    const Frame& frame;
    const FrameRequest& request;
    gl::Destination target;
    FrameResources resources{};
    bool needsSceneColor = false; ///< Whether any pass does.
    /// For a pass that runs once for each of the frame's draw list.
    const DrawItem* item = nullptr;

    /// Null unless the item is of that kind.
    template <class Kind>
    [[nodiscard]] const Kind* itemAs() const {
        return std::get_if<Kind>(item);
    }
    /// A screened colour dims what the art is multiplied by, and adds to the veil.
    [[nodiscard]] gl::Blend blendOfLightInTheAir() const {
        return request.output == Output::Light ? gl::Blend::Dim : gl::Blend::Screen;
    }
    /// From gl_FragCoord on the target to a pixel of the request's view.
    [[nodiscard]] Affine targetToView() const;
    /// Whether the sun's shadows show on any layer, or keep it out of any zone.
    [[nodiscard]] bool needsSunShadows() const;
    /// Needs the light maps.
    [[nodiscard]] Lighting lightingOf(std::size_t group) const;
};

/// One step of drawing a frame. Each size of view has its own, which keeps its textures from one
/// frame to the next. It does nothing in a frame that has no need of it.
class Pass {
public:
    Pass() = default;
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    virtual ~Pass() = default;

    virtual void draw(PassContext& context) = 0;
    /// Whether it reads what has been drawn in this frame. If no pass does, the art goes straight
    /// to the host's target, which is faster.
    [[nodiscard]] virtual bool needsSceneColor(const Frame& /*frame*/) const { return false; }
    /// Pictures have been freed, and a new one may have the address of one that it remembers.
    virtual void forgetPictures() {}
};

} // namespace duskline

#pragma once

#include "effects/black_hole/black_hole_pass.h"
#include "effects/blend/blend_pass.h"
#include "effects/bloom/bloom_pass.h"
#include "effects/night_light/light_state.h"
#include "effects/sky/sun_shadow_pass.h"
#include "effects/sky/zone_pass.h"
#include "effects/sprites/sprite_state.h"
#include "runtime/frame_budget.h"
#include "runtime/frame_request.h"
#include "runtime/map/map_walls.h"
#include "runtime/map/tile_chunks.h"
#include "scene/sky_light.h"

namespace duskline {

/// What a request sees of a scene. It points into the scene and its assets, and keeps its memory
/// from one frame to the next.
struct Frame {
    /// A way of being lit that some layers share.
    struct Look {
        bool lit = false;
        bool shadowed = false;
        Channels channels{0};
        bool graded = true;
        bool inView = false;
        bool hasRelief = false;
    };

    struct PlacedHole {
        BlackHoleState hole;
        std::size_t spritesBehind = 0;
    };

    /// The request's view, and a margin where bloom or a black hole draws in what is outside it.
    View stage;
    Bloom bloom;
    std::optional<SkyLight> skyLight;
    SunShadows sunShadows;
    std::vector<Look> looks;
    std::size_t backdropLook = 0;
    Reused<LocalTime> localTimes;
    std::vector<ZoneState> zones;
    std::vector<LightState> lights;
    Reused<Solid> solids;
    // The objects that those three lists come from, entry for entry.
    std::vector<Id> zoneOwners;
    std::vector<Id> lightOwners;
    std::vector<Id> solidOwners;
    std::vector<SpriteState> sprites; ///< Back to front.
    std::vector<EffectState> effects;
    std::vector<PlacedHole> holes; ///< Back to front.

    FrameBudget budget;
    bool readsBackdrop = false; ///< Whether a layer in view needs a BlendPass.

    struct Ranked {
        double rank = 0;
        std::size_t listed = 0;
        std::variant<SpriteState, BlackHoleState> drawn;
    };
    std::vector<Ranked> layerScratch;
    std::vector<std::uint32_t> nearbyScratch;
    TileChunks chunks;
    MapWalls walls;
    CarrierFinder carriers;

    [[nodiscard]] bool needsStage() const {
        return bloom.strength > 0 || !holes.empty() || readsBackdrop;
    }
};

/// It stops early if the frame's budget runs out.
void evaluate(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame,
              FrameBudget budget = {});
/// Without the art.
void evaluateLighting(const Scene& scene, const Assets& assets, const FrameRequest& request,
                      Frame& frame);

} // namespace duskline

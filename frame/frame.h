#pragma once

#include "frame/color_grading.h"
#include "frame/daylight_state.h"
#include "frame/frame_budget.h"
#include "frame/frame_request.h"
#include "frame/glows/glow_pictures.h"
#include "frame/instancing/map_walls.h"
#include "frame/nearby_objects.h"
#include "frame/occluders/occluder_field.h"
#include "frame/opening_finder.h"
#include "frame/standing/depth_state.h"
#include "frame/standing/relief_chunks.h"
#include "frame/state/draw_list.h"
#include "frame/state/environment_state.h"
#include "frame/state/glass_state.h"
#include "frame/state/halo_state.h"
#include "frame/state/light_state.h"
#include "frame/state/particle_state.h"
#include "frame/state/skybox_state.h"
#include "frame/state/sprite_state.h"
#include "frame/tiles/tile_chunks.h"
#include "frame/tiles/tile_surfaces.h"
#include "frame/weather/weather_state.h"
#include "scene/placement.h"

namespace duskline {

/// Layers that are lit in the same way, and so share their light maps.
struct LightingGroup {
    bool lit = false;
    bool shadowed = false;
    Channels channels{0};
    bool graded = true;
    bool takesSunShadows = true; ///< If it is shadowed.
    bool isBackdrop = false;
    double distance = 0; ///< Of a backdrop.

    bool inView = false;
    bool hasNormalMaps = false;

    [[nodiscard]] auto settings() const {
        return std::tuple(lit, shadowed, channels, graded, takesSunShadows, isBackdrop, distance);
    }
    [[nodiscard]] bool isLitBy(const LightState& light) const {
        return (light.channels.bits & channels.bits) != 0;
    }
};

/// What is kept from frame to frame for the things of one level.
struct LevelCaches {
    ThingFinder thingFinder;
    ReliefChunks reliefChunks;
    GlowPictures glowPictures;
};

/// What a request sees of a scene. It points into the scene and its assets, and keeps its memory
/// from one frame to the next.
struct Frame {
    /// The request's view, and a margin from which bloom or a black hole draws in what is outside.
    View paddedView;
    bool mayMirror = false; ///< Whether water can widen that, here or elsewhere.
    Color background;
    Shading shading; ///< Of a lit layer.
    BloomState bloom;
    std::optional<SkyLight> skyLight;
    SunShadows sunShadows;
    SkyboxState skybox;
    DaylightState daylight;
    BounceState bounce;
    WeatherState weather;
    std::vector<GradeStep> gradeSteps;

    std::vector<LightingGroup> groups;
    std::size_t groundGroup = 0; ///< That of a host's own drawing.
    std::size_t backgroundGroup = 0;
    /// That of the request's characters. With none, they are lit as on a new layer in front.
    std::optional<std::size_t> characterLayer;

    Reused<LocalTime> localTimes;
    std::vector<ZoneState> allZones; ///< Also those out of view.
    std::vector<ZoneState> zones;
    std::vector<LightState> lights;
    Reused<OccluderInstance> occluders;
    // The objects that those three lists come from, entry for entry.
    std::vector<Id> zoneOwners;
    std::vector<Id> lightOwners;
    std::vector<Id> occluderOwners;

    Reused<Ring> lightOutlines; ///< What polygon lights point into.
    std::vector<GlassState> glass;
    DepthState depth;
    std::vector<HaloState> halos;
    std::vector<LightState> beams; ///< Lights as they show in the air.
    std::vector<GlowState> glows;  ///< Sorted by what they are drawn on.
    std::size_t glowGroup = 0;
    std::vector<ParticleState> particles;
    /// Those that lie on tiles or sprites, each after its level.
    std::vector<std::pair<std::size_t, const Water*>> paintedWaters;
    std::size_t plainGroup = 0; ///< Leaves their shapes as painted.

    std::vector<SpriteState> sprites;     ///< Back to front.
    std::vector<SpriteState> waterShapes; ///< Apart, so that they split no range of sprites.
    std::vector<EffectState> effects;
    std::vector<DrawItem> drawList; ///< Back to front.
    FrameBudget budget;

    // Scratch space and caches.
    std::vector<std::pair<DrawKey, std::variant<SpriteState, DrawItem>>> layerScratch;
    /// An object, and where its entries in that list begin and end.
    std::vector<std::tuple<const Object*, std::size_t, std::size_t>> listedScratch;
    std::vector<std::uint32_t> nearbyScratch;
    std::vector<std::pair<DrawKey, ReliefState>> reliefScratch;
    Rings outlineScratch;
    TileChunks chunks;
    TileSurfaces tileSurfaces;
    std::vector<NeighbourView> around;
    std::vector<LevelCaches> levels{1}; ///< The level that is drawn, and then its neighbours.
    MapWalls walls;
    OpeningFinder openingFinder;
    InstanceAnchorFinder anchors;

    /// The ground that all in the padded view stands on.
    [[nodiscard]] Rect groundInView() const {
        return {paddedView.bounds().min, paddedView.bounds().max + Vec2{0, depth.tallestInView}};
    }
    /// Where there is depth: all things and occluders, as the sun sees them, that can shade an area
    /// of the ground.
    void addSunCasters(CasterMesh& mesh, const Rect& ground) const;
    /// Calls visit(occluder, height to the sun, owner) for the low ones and the full walls.
    template <class Visitor>
    void forEachOccluder(Visitor visit) const {
        for (std::size_t i = 0; i < occluders.size(); ++i)
            visit(occluders[i], sunShadows.heightOf(occluders[i].height), occluderOwners[i]);
        for (std::size_t i = 0; i < depth.lowOccluders.size(); ++i)
            visit(depth.lowOccluders[i], depth.lowOccluders[i].height, depth.lowOwners[i]);
    }
    /// Calls visit(thing), or as forEachOccluder() does, for all that may shade some ground.
    template <class Visitor>
    void forEachSunCaster(const Rect& ground, Visitor visit) const {
        const Rect seen = ground.grown(4 * sunShadows.farDeviation());
        for (const StandingState& caster : depth.casters)
            if (caster.footprint().touches(sunShadows.sunwardOf(seen, caster.tallest())))
                visit(caster);
        forEachOccluder([&](const OccluderInstance& occluder, double height, Id owner) {
            if (boundsOf(occluder.outline).touches(sunShadows.sunwardOf(seen, height)))
                visit(occluder, height, owner);
        });
    }
    /// All that can wall a room in.
    void copyWalls(Reused<OccluderInstance>& all) const;
    [[nodiscard]] bool hasLightInTheAir() const {
        return !halos.empty() || !beams.empty() || daylight.showsShafts() || weather.fog > 0 ||
               !particles.empty();
    }
    /// Whether anything is drawn in the colour of the light round it.
    [[nodiscard]] bool needsAirLight() const;
    [[nodiscard]] Shading shadingOf(const LightingGroup& group) const;
    template <class Kind>
    [[nodiscard]] bool draws() const {
        return std::ranges::any_of(
            drawList, [](const DrawItem& item) { return std::holds_alternative<Kind>(item); });
    }
};

} // namespace duskline

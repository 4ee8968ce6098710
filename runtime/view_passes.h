#pragma once

#include "effects/black_hole/black_hole_pass.h"
#include "effects/blend/blend_pass.h"
#include "effects/bloom/bloom_pass.h"
#include "effects/night_light/light_pass.h"
#include "effects/sky/sun_shadow_pass.h"
#include "effects/sky/zone_pass.h"

#include <list>

namespace duskline {

/// The passes that keep textures of a view's size, and results from one frame to the next.
struct ViewPasses {
    explicit ViewPasses(Device& device)
        : sunShadows(device), zones(device), lights(device), blackHoles(device), blend(device),
          bloom(device), stage(device.gl) {}

    OccluderField occluders;
    SunShadowPass sunShadows;
    ZonePass zones;
    LightPass lights;
    BlackHolePass blackHoles;
    BlendPass blend;
    BloomPass bloom;
    SceneMap stage;
};

/// A game may draw a minimap, or ranges of layers with and without a margin for bloom, in turn.
/// Each keeps passes of its own, or they would remake each other's textures in every frame.
class ViewPassPool {
public:
    explicit ViewPassPool(Device& device) : device_(device) {}

    /// It lasts until the next call.
    ViewPasses& forView(Vec2 pixels, bool mayBloom);
    void forgetLights();

private:
    struct Entry {
        explicit Entry(Device& device) : passes(device) {}

        ViewPasses passes;
        std::pair<Vec2, bool> view;
        std::size_t lastUsed = 0;
    };

    Device& device_;
    std::list<Entry> entries_; ///< The last used is first.
    std::size_t draws_ = 0;
};

} // namespace duskline

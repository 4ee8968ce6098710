#pragma once

#include "effects/air/shaft_pass.h"
#include "effects/black_hole/black_hole_pass.h"
#include "effects/blend/blend_pass.h"
#include "effects/bloom/bloom_pass.h"
#include "effects/bounce/bounce_pass.h"
#include "effects/bounce/bounce_probe_pass.h"
#include "effects/glass/sun_glass_pass.h"
#include "effects/grading/color_table_pass.h"
#include "effects/halos/halo_pass.h"
#include "effects/host/host_pass.h"
#include "effects/night_light/light_pass.h"
#include "effects/shadows/occluder_pass.h"
#include "effects/side/side_sun_pass.h"
#include "effects/side/sky_light_pass.h"
#include "effects/sky/patch_pass.h"
#include "effects/sky/sun_shadow_pass.h"
#include "effects/sky/zone_pass.h"
#include "effects/sprites/sprite_pass.h"
#include "effects/swirls/swirl_pass.h"
#include "effects/things/lamp_shadow_pass.h"
#include "effects/things/relief_pass.h"
#include "effects/things/sun_height_pass.h"
#include "effects/water/water_mask_pass.h"
#include "effects/water/water_surface_pass.h"
#include "effects/weather/air_light_pass.h"
#include "effects/weather/cloud_shadow_pass.h"
#include "effects/weather/fog_pass.h"
#include "effects/weather/particle_pass.h"
#include "effects/weather/weather_noise_pass.h"
#include "render/pipeline.h"

namespace duskline {

/// Every pass of a frame, in order: its name, when it runs, what it reads, and what it writes.
inline constexpr auto passList = [] {
    constexpr auto once = PassEntry::Runs::Once;
    constexpr auto perItem = PassEntry::Runs::PerDrawItem;
    return std::to_array<PassEntry>({
        {"occluders", once, 0, Occluders, makePass<OccluderPass>},
        {"relief", once, 0, ReliefMap, makePass<ReliefPass>},
        {"sun_heights", once, ReliefMap, SunShadowMap, makePass<SunHeightPass>},
        {"lamp_shadows", once, 0, LampShadowMaps, makePass<LampShadowPass>},
        {"sun_shadows", once, Occluders, SunShadowMap, makePass<SunShadowPass>},
        {"sun_glass", once, SunShadowMap | ReliefMap, SunShadowMap, makePass<SunGlassPass>},
        {"side_sun", once, 0, SunShadowMap, makePass<SideSunPass>},
        {"weather_noise", once, 0, NoiseMap, makePass<WeatherNoisePass>},
        {"cloud_shadows", once, NoiseMap | SunShadowMap, SunShadowMap, makePass<CloudShadowPass>},
        {"sky_light", once, SunShadowMap, ZoneMap, makePass<SkyLightPass>},
        {"patches", once, 0, PatchMap, makePass<PatchPass>},
        {"zones", once, SunShadowMap | PatchMap | ZoneMap, ZoneMap, makePass<ZonePass>},
        {"lights", once, Occluders | ReliefMap | LampShadowMaps, LightMaps, makePass<LightPass>},
        {"bounce", once, 0, BounceMap, makePass<BouncePass>},
        {"air_light", once, AllLighting | NoiseMap, AirLightMap, makePass<AirLightPass>},
        {"host_light", once, AllLighting | HostTarget, HostTarget, makePass<HostLightPass>},
        {"scene_color", once, HostTarget, SceneColor, makePass<SceneColorPass>},
        {"sprites", perItem, AllLighting, SceneColor, makePass<SpritePass>},
        {"blend_modes", perItem, SceneColor, SceneColor, makePass<BlendPass>},
        {"black_holes", perItem, SceneColor, SceneColor, makePass<BlackHolePass>},
        {"swirls", perItem, AirLightMap | SceneColor, SceneColor, makePass<SwirlPass>},
        {"water_mask", perItem, AllLighting | SceneColor, WaterMask | SceneColor,
         makePass<WaterMaskPass>},
        {"water_surface", perItem, WaterMask | SceneColor, SceneColor, makePass<WaterSurfacePass>},
        {"fog", perItem, Occluders | AirLightMap | ReliefMap | SceneColor, SceneColor,
         makePass<FogPass>},
        {"particles", perItem, AirLightMap | SceneColor, SceneColor, makePass<ParticlePass>},
        {"shafts", perItem, AllLighting | PatchMap | SceneColor, SceneColor, makePass<ShaftPass>},
        {"halos", perItem, ReliefMap | SceneColor, SceneColor, makePass<HaloPass>},
        {"bounce_probes", once, AllLighting | SceneColor, HostTarget, makePass<BounceProbePass>},
        {"color_table", once, 0, GradeTable, makePass<ColorTablePass>},
        {"bloom", once, SceneColor | GradeTable, HostTarget, makePass<BloomPass>},
    });
}();
static_assert(isInOrder(passList));

} // namespace duskline

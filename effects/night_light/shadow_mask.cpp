#include "effects/night_light/shadow_mask.h"

#include "frame/light_map_resolution.h"

#include <bit>

namespace duskline {

namespace {

bool canMeet(const LightState& one, const LightState& other, double texel) {
    return one.hasDepth
               ? one.bounds().grown(2 * texel).overlaps(other.bounds())
               : length(one.position - other.position) < one.radius() + other.radius() + 2 * texel;
}

} // namespace

void ShadowMask::assign(const LightJob& job) {
    // A small light's shadows are cheap, and a crowd of them would be slow to sort.
    constexpr double smallestRadius = 48; // In texels.
    lights_.clear();
    steadied_.clear();
    for (std::size_t i = 0; i < job.lights.size(); ++i) {
        const LightState& light = job.lights[i];
        const bool hasCasters = job.lampShadows != nullptr && light.shadowMap >= 0;
        if (light.change != LightChange::Strength ||
            light.radius() * job.map.zoom < smallestRadius ||
            !(hasCasters || meetsAnEdge(light, job.occluders)))
            continue;
        unsigned taken = 0;
        for (const LightState& other : steadied_)
            taken |=
                canMeet(light, other, 1 / job.map.zoom) ? 1U << unsigned(other.maskChannel) : 0;
        if (std::countr_one(taken) >= channelCount)
            continue;
        if (lights_.empty()) { // A job in which no light gains is spared the copy.
            lights_.assign(job.lights.begin(), job.lights.end());
            steadied_.reserve(lights_.capacity());
        }
        lights_[i].maskChannel = std::countr_one(taken);
        steadied_.emplace_back(lights_[i]).color = {};
    }
}

} // namespace duskline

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

bool gainsByChannel(const LightState& light, const LightJob& job) {
    // A small light's shadows are cheap, and a crowd of them would be slow to sort.
    constexpr double smallestRadius = 48; // In texels.
    return light.change == LightChange::Strength &&
           light.radius() * job.map.zoom >= smallestRadius &&
           (job.shadowMapOf(light) != nullptr || meetsAnEdge(light, job.occluders));
}

} // namespace

void ShadowMask::assign(const LightJob& job) {
    lights_.clear();
    std::swap(steadied_, before_);
    steadied_.clear();
    for (const bool isNew : {false, true}) {
        for (std::size_t i = 0; i < job.lights.size(); ++i) {
            const LightState& light = job.lights[i];
            if (light.change != LightChange::Strength ||
                (!lights_.empty() && lights_[i].maskChannel >= 0))
                continue;
            const auto known = std::ranges::find(before_, light.position, &LightState::position);
            if ((!isNew && known == before_.end()) || !gainsByChannel(light, job))
                continue;
            unsigned taken = isNew ? 0 : ~(1U << unsigned(known->maskChannel));
            for (const LightState& other : steadied_)
                taken |=
                    canMeet(light, other, 1 / job.map.zoom) ? 1U << unsigned(other.maskChannel) : 0;
            const int channel = std::countr_one(taken);
            if (channel >= channelCount)
                continue;
            if (lights_.empty()) { // A job in which no light gains is spared the copy.
                lights_.assign(job.lights.begin(), job.lights.end());
                steadied_.reserve(lights_.capacity());
            }
            lights_[i].maskChannel = channel;
            steadied_.emplace_back(lights_[i]).color = {};
            textureCount_ = std::max(textureCount_, std::size_t(channel / channelsPerTexture) + 1);
        }
    }
    before_.reserve(steadied_.capacity());
}

} // namespace duskline

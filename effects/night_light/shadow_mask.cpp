#include "effects/night_light/shadow_mask.h"

#include "frame/light_map_resolution.h"

#include <bit>

namespace duskline {

namespace {

// Each reads its channel all over its quad, so it is not enough that their discs are apart.
bool canMeet(const LightState& one, const LightState& other, double texel) {
    return one.bounds().grown(2 * texel).overlaps(other.bounds());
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
    gaining_.clear();
    for (std::size_t i = 0; i < job.lights.size(); ++i)
        if (gainsByChannel(job.lights[i], job))
            gaining_.push_back(i);
    if (gaining_.empty())
        return;
    lights_.assign(job.lights.begin(), job.lights.end());
    steadied_.reserve(lights_.capacity());
    gaining_.reserve(lights_.capacity());
    for (const bool isNew : {false, true}) {
        for (const std::size_t i : gaining_) {
            const LightState& light = lights_[i];
            if (light.maskChannel >= 0)
                continue;
            unsigned taken = 0;
            if (!isNew) {
                const auto known =
                    std::ranges::find(before_, light.position, &LightState::position);
                if (known == before_.end())
                    continue;
                taken = ~(1U << unsigned(known->maskChannel));
            }
            for (const LightState& other : steadied_)
                taken |=
                    canMeet(light, other, 1 / job.map.zoom) ? 1U << unsigned(other.maskChannel) : 0;
            const int channel = std::countr_one(taken);
            if (channel >= channelCount)
                continue;
            lights_[i].maskChannel = channel;
            steadied_.emplace_back(lights_[i]).color = {};
            textureCount_ = std::max(textureCount_, std::size_t(channel / channelsPerTexture) + 1);
        }
    }
    before_.reserve(steadied_.capacity());
}

} // namespace duskline

#include "scene/timing.h"

#include "scene/placement.h"

namespace duskline {

namespace {

std::uint64_t seedOf(const Schedule& schedule, Id owner, double hour) {
    const auto seed = std::uint64_t(schedule.seed.at(hour));
    // Offset, so that seed 5 is not in step with the object whose id is 5.
    return seed > 0 ? seed + (std::uint64_t{1} << 32U) : owner;
}

/// Whether a schedule is for the dark or for the day. Nothing if it goes by the clock alone.
std::optional<ZoneTime> daylightWantedBy(const Schedule& schedule) {
    if (schedule.onAt == DayTime("dusk") || schedule.offAt == DayTime("dawn"))
        return ZoneTime::Night;
    if (schedule.onAt == DayTime("dawn") || schedule.offAt == DayTime("dusk"))
        return ZoneTime::Day;
    return std::nullopt;
}

} // namespace

// This is SplitMix64's mixing step.
double noiseAt(std::uint64_t seed, std::int64_t step) {
    std::uint64_t bits = seed * 0x9e3779b97f4a7c15U + std::uint64_t(step) * 0xd1342543de82ef95U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return double((bits ^ (bits >> 31U)) >> 11U) / 0x1p53;
}

double smoothNoise(std::uint64_t seed, double at) {
    const double step = std::floor(at);
    return blend(noiseAt(seed, std::int64_t(step)), noiseAt(seed, std::int64_t(step) + 1),
                 at - step, Ease::Smooth);
}

std::optional<double> hourOf(const DayTime& time, const Moments& moments) {
    if (const auto* hour = std::get_if<double>(&time))
        return *hour;
    const auto* name = std::get_if<std::string>(&time);
    const auto moment = name != nullptr ? moments.find(*name) : moments.end();
    return moment != moments.end() ? std::optional(moment->second) : std::nullopt;
}

std::optional<Switching> switchingOf(const Schedule& schedule, Id owner, const Moments& moments,
                                     double hour) {
    const bool hasOn = schedule.onAt != DayTime();
    const bool hasOff = schedule.offAt != DayTime();
    if (!hasOn && !hasOff)
        return std::nullopt;
    const std::optional<double> on = hasOn ? hourOf(schedule.onAt, moments) : moments.at("dusk");
    const std::optional<double> off = hasOff ? hourOf(schedule.offAt, moments) : moments.at("dawn");
    if (!on || !off || wrap(*off - *on, hoursPerDay) == 0)
        return std::nullopt;
    const double delay =
        schedule.staggerHours.at(hour) * noiseAt(seedOf(schedule, owner, hour), -1);
    return Switching{wrap(*on + delay, hoursPerDay), wrap(*off + delay, hoursPerDay)};
}

const LocalTime* Instant::zoneAt(Vec2 place) const {
    const auto zone = std::find_if(zones.rbegin(), zones.rend(), [&](const LocalTime& local) {
        return local.bounds.contains(place) && contains(local.area, place);
    });
    return zone != zones.rend() ? &*zone : nullptr;
}

double Instant::caveLevelAt(const Schedule& schedule, Vec2 place) const {
    if ((!undergroundAt && !isIndoors) || daylightWantedBy(schedule) != ZoneTime::Night ||
        zoneAt(place) != nullptr)
        return 0;
    return isIndoors ? 1 : undergroundAt(place);
}

std::optional<double> Instant::levelHeldAt(const Schedule& schedule, Vec2 place) const {
    const std::optional<ZoneTime> wanted = daylightWantedBy(schedule);
    if (!wanted)
        return std::nullopt;
    const LocalTime* zone = zoneAt(place);
    if (zone == nullptr)
        return caveLevelAt(schedule, place) >= 1 ? std::optional(1.0) : std::nullopt;
    if (zone->time != wanted && !zone->keepsOthersOff)
        return std::nullopt;
    return zone->time == wanted ? 1 : 0;
}

double Instant::levelOf(const Schedule& schedule, Id owner, Vec2 place) const {
    const std::optional<Switching> switching = switchingOf(schedule, owner, *moments, hour);
    if (!switching)
        return 1;
    if (const std::optional<double> held = levelHeldAt(schedule, place))
        return *held;
    const double onFor = wrap(switching->off - switching->on, hoursPerDay);
    const double sinceOn = wrap(hour - switching->on, hoursPerDay);
    const double fade = std::min({schedule.switchHours.at(hour), onFor, hoursPerDay - onFor});
    const auto risen = [&](double since) {
        return since >= fade ? 1 : blend(0.0, 1.0, since / fade, Ease::Smooth);
    };
    return std::max(sinceOn < onFor ? risen(sinceOn) : 1 - risen(sinceOn - onFor),
                    caveLevelAt(schedule, place));
}

double Instant::animationGainOf(const Animating& animating, const Schedule& seeded, Id object,
                                Id owner) const {
    if (steady != nullptr && animating.animation != LightAnimation::Flicker &&
        steady->contains(object))
        return 1;
    if (animating.animation == LightAnimation::None)
        return 1;
    const std::uint64_t seed = seedOf(seeded, owner, hour);
    const double beats =
        wrap(phaseOf({object, RateId::light}, animating.animationRate.at(hour)), 0x1p40) +
        noiseAt(seed, -2);
    double dip = wrap(beats, 1) < 0.5 ? 0 : flashing;
    if (animating.animation == LightAnimation::Pulse)
        dip = 0.5 - 0.5 * std::cos(toRadians(360 * wrap(beats, 1)));
    else if (animating.animation == LightAnimation::Flicker)
        dip = 0.6 * smoothNoise(seed, beats) + 0.4 * smoothNoise(~seed, beats * 2.7);
    return 1 - animating.animationAmount.at(hour) * dip;
}

void LocalTime::follow(const Zone& zone, Vec2 shift, double hour) {
    const Color ambient = zone.ambient.at(hour);
    time = zone.time;
    keepsOthersOff = time == ZoneTime::Night || time == ZoneTime::Day;
    if (time == ZoneTime::ByAmbient) {
        const bool isDark = std::max({ambient.r, ambient.g, ambient.b}) < 0.5F;
        time = ambient.a < 0.5F ? ZoneTime::Clock : isDark ? ZoneTime::Night : ZoneTime::Day;
    }
    trace(zone, hour, {shift}, area);
    bounds = boundsOf(area);
}

} // namespace duskline

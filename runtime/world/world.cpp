#include "frame/checks/asset_problems.h"
#include "frame/color_maths.h"
#include "runtime/world/world_state.h"

#include <duskline/error.h>

// A world's clock, and what it says of itself as a whole.
namespace duskline {

namespace {

double finite(double number, const char* what) {
    if (!std::isfinite(number))
        throw BadArgument(std::string(what) + " must be a finite number");
    return number;
}

} // namespace

FrameRequest World::State::requestFor(const View& view, const DrawOptions& options) {
    if (load == Load::DataOnly)
        throw BadArgument("a world that was loaded with Load::DataOnly has no pictures, so its "
                          "light cannot be drawn or measured");
    layStates();
    return {.view = view,
            .hour = clock.hour(),
            .time = time,
            .options = options,
            .index = &registry.index(),
            .phases = &phases,
            .flashing = flashing,
            .putOut = changes.putOut.empty() ? nullptr : &changes.putOut};
}

void World::State::followRatesAt(const Place& place) {
    if (place.object)
        followRatesOf(registry.objectAt(place), WhichRates::All);
    else
        followWind(phases, registry.scene(), clock.hour(), time);
}

Vec2 World::size() const {
    state_->layStates();
    return state_->registry.scene().size;
}

std::vector<std::string> World::warnings() const {
    state_->layStates();
    return messagesOf(allProblems(state_->registry.scene(), state_->assets));
}

double World::hour() const {
    return state_->clock.hour();
}

void World::setHour(double hour) {
    state_->clock.setHour(finite(hour, "the hour"));
}

std::optional<double> World::moment(std::string_view name) const {
    const Moments& moments = state_->registry.scene().environment.moments;
    const auto found = moments.find(name);
    return found != moments.end() ? std::optional(found->second) : std::nullopt;
}

double World::time() const {
    return state_->time;
}

void World::setTime(double seconds) {
    // A game that keeps the time itself gives it in each frame.
    constexpr double longestFrame = 0.5;
    const double step = finite(seconds, "the time") - time();
    const bool isJump = step < 0 || step > longestFrame;
    state_->layStates();
    if (isJump)
        state_->phases.restart();
    else if (step > 0)
        state_->phases.settle(hour(), time());
    state_->stepTo(seconds, !isJump);
}

void World::setDayLength(double seconds) {
    if (finite(seconds, "the day's length") < 0)
        throw BadArgument("the day's length must not be negative");
    state_->dayLength = seconds;
}

double World::dayLength() const {
    return state_->dayLength;
}

void World::setPaused(bool paused) {
    state_->paused = paused;
}

bool World::isPaused() const {
    return state_->paused;
}

std::span<const std::string_view> World::advance(double seconds) {
    const double later = finite(time() + seconds, "the time");
    const bool runs = state_->dayLength > 0 && !state_->paused;
    state_->layStates();
    state_->phases.settle(hour(), time());
    const auto passed = skipHours(runs ? seconds / state_->dayLength * hoursPerDay : 0);
    state_->stepTo(later, true);
    return passed;
}

std::span<const std::string_view> World::skipHours(double hours) {
    return state_->clock.step(finite(hours, "the step"),
                              state_->registry.scene().environment.moments);
}

void World::State::measure(std::span<const Vec2> points, std::size_t resultCount, Handle layer,
                           const LightMeter::Reader& take) {
    if (points.size() != resultCount)
        throw BadArgument("there must be room for as many results as there are points");
    for (const Vec2 point : points)
        if (!(std::abs(point.x) + std::abs(point.y) <= 100 * limits::coordinate))
            throw BadArgument("the point must be finite, and within the limit of coordinates");
    FrameRequest request = requestFor({}, {});
    if (layer != Handle())
        request.litAs = registry.findLayer(layer);
    const std::lock_guard lock(meterGuard_);
    meter_.read(registry.scene(), assets, request, points, take);
}

void World::lightAtEach(std::span<const Vec2> points, std::span<Color> lights, Handle layer) const {
    state_->measure(points, lights.size(), layer,
                    [&](std::size_t index, Color light) { lights[index] = light; });
}

void World::brightnessAtEach(std::span<const Vec2> points, std::span<double> levels,
                             Handle layer) const {
    state_->measure(points, levels.size(), layer,
                    [&](std::size_t index, Color light) { levels[index] = lumaOf(light); });
}

Color World::lightAt(Vec2 point, Handle layer) const {
    Color light;
    lightAtEach({&point, 1}, {&light, 1}, layer);
    return light;
}

double World::brightness(Vec2 point, Handle layer) const {
    return lumaOf(lightAt(point, layer));
}

} // namespace duskline

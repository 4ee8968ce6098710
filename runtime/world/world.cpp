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
            .flashing = flashing};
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

Color World::lightAt(Vec2 point, Handle layer) const {
    if (!(std::abs(point.x) + std::abs(point.y) <= 100 * limits::coordinate))
        throw BadArgument("the point must be finite, and within the limit of coordinates");
    FrameRequest request = state_->requestFor({}, {});
    if (layer != Handle())
        request.litAs = state_->registry.findLayer(layer);
    const std::lock_guard lock(state_->meterGuard);
    return state_->meter.read(state_->registry.scene(), state_->assets, request, point);
}

double World::brightness(Vec2 point, Handle layer) const {
    return lumaOf(lightAt(point, layer));
}

} // namespace duskline

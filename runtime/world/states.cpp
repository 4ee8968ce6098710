#include "base/text.h"
#include "runtime/world/world_state.h"
#include "scene/lightning.h"

#include <duskline/error.h>

// A world's states and cues.
namespace duskline {

namespace {

const State& stateCalled(const Scene& scene, std::string_view name) {
    const State* state = findState(scene, name);
    if (state == nullptr)
        throw BadArgument(noSuchState(name, stateNamesOf(scene)));
    return *state;
}

} // namespace

StateOverlay::Listener World::State::overlayListener() {
    return [this](const std::optional<Place>& place, const Property& row, bool isDone) {
        if (row.isRate)
            followRatesAt(place.value_or(Place()));
        if (isDone && place)
            registry.reindex(*place, assets);
    };
}

void World::State::layStates() {
    if (!areStatesStale_ && !areTilesStale_)
        return;
    const std::lock_guard lock(statesGuard);
    if (areTilesStale_)
        editTiles();
    if (!areStatesStale_)
        return;
    player.findLevels(registry.scene(), time, wanted_);
    if (wanted_ != laid_) {
        overlay_.lay(registry.scene(), wanted_, overlayListener());
        for (std::size_t i = 0; i < overlaysAround_.size(); ++i)
            overlaysAround_[i].lay(around_->neighbours[i].scene, wanted_);
        laid_.swap(wanted_);
    }
    areStatesStale_ = false;
}

void World::State::liftStates() {
    if (laid_.empty())
        return;
    overlay_.release(overlayListener());
    for (StateOverlay& overlay : overlaysAround_)
        overlay.release();
    laid_.clear();
    areStatesStale_ = true;
}

void World::State::liftStatesFrom(std::string_view key) {
    if (!laid_.empty() && (overlay_.changes(key.starts_with("parameters.") ? "parameters" : key) ||
                           key == "tags" || key == "preset" || key == "image" || key == "frame"))
        liftStates();
}

void World::State::continueFrom(const State& previous) {
    liftStates();
    clock.setHour(previous.clock.hour());
    std::tie(time, dayLength, paused, flashing, player) = std::tie(
        previous.time, previous.dayLength, previous.paused, previous.flashing, previous.player);
    player.dropEnded(registry.scene(), time);
    phases.restart();
    phases.takeSceneFrom(previous.phases);
    followWind(phases, registry.scene(), clock.hour(), time);
    events.clear();
    noteStatesChanged();
}

void World::continueFrom(const World& previous) {
    if (&previous == this)
        return;
    previous.state_->layStates(); // So that its wind is up to date.
    state_->continueFrom(*previous.state_);
}

void World::State::stepTo(double later, bool isPlay) {
    const Scene& scene = registry.scene();
    heard_.clear();
    if (isPlay) {
        player.findEvents(scene, time, later, heard_);
        if (const auto strike =
                strikeBefore(later, scene.environment.weather.lightning.at(clock.hour()));
            strike && strike->time > time)
            heard_.emplace_back(strike->time, "lightning");
        std::ranges::sort(heard_);
    }
    events.clear();
    for (const auto& [at, name] : heard_)
        events.push_back(name);
    player.shift(std::min(later - time, 0.0));
    time = later;
    player.dropEnded(scene, time);
    findEndedAnimations();
    noteStatesChanged();
}

std::vector<std::string> World::states() const {
    return stateNamesOf(state_->registry.scene());
}

std::vector<std::string> World::cues() const {
    std::vector<std::string> names = states();
    std::erase_if(names, [&](const std::string& name) {
        return !stateCalled(state_->registry.scene(), name).isCue();
    });
    return names;
}

void World::setState(std::string_view name, double weight, std::optional<double> seconds) {
    const duskline::State& state = stateCalled(state_->registry.scene(), name);
    if (!Range{0, 1}.contains(weight) || !Range{0, 1e9}.contains(seconds.value_or(0)))
        throw BadArgument("a state's weight is from 0 to 1, and its fade takes 0 seconds or more");
    state_->player.set(state, weight, seconds, time());
    state_->noteStatesChanged();
}

double World::state(std::string_view name) const {
    return state_->player.levelOf(stateCalled(state_->registry.scene(), name), time()).weight;
}

void World::playCue(std::string_view name) {
    const duskline::State& cue = stateCalled(state_->registry.scene(), name);
    if (!cue.isCue())
        throw BadArgument(inQuotes(name) + " is not a cue: switch it on with setState()");
    state_->player.play(cue, time());
    state_->noteStatesChanged();
}

std::span<const std::string_view> World::events() const {
    return state_->events;
}

void World::setFlashing(double share) {
    if (!Range{0, 1}.contains(share))
        throw BadArgument("the share of flashing is from 0 to 1");
    state_->flashing = share;
}

} // namespace duskline

#include "scene/states/state_player.h"

namespace duskline {

namespace {

double shareOfFade(double passed, double whole) {
    return whole > 0 ? std::clamp(passed / whole, 0.0, 1.0) : 1;
}

} // namespace

double StatePlayer::Run::weightAt(const State& state, double time) const {
    const double weight = std::lerp(from, to, shareOfFade(time - since, seconds));
    const double over = time - started - state.length;
    return state.isCue() && !state.holds && over > 0
               ? weight * (1 - shareOfFade(over, state.fadeOut))
               : weight;
}

void StatePlayer::set(const State& state, double weight, std::optional<double> seconds,
                      double time) {
    auto run = std::ranges::find(runs_, state.name, &Run::name);
    if (run == runs_.end())
        run = runs_.insert(run, {state.name, time});
    else if (run->to == weight && !seconds)
        return; // A game may say so in every frame.
    const double now = std::lerp(run->from, run->to, shareOfFade(time - run->since, run->seconds));
    const double pace = weight > now ? state.fadeIn : state.fadeOut;
    *run = {state.name, run->to > 0 || weight == 0 ? run->started : time, now, weight,
            time,       seconds.value_or(pace * std::abs(weight - now))};
}

void StatePlayer::play(const State& cue, double time) {
    std::erase_if(runs_, [&](const Run& run) { return run.name == cue.name; });
    set(cue, 1, std::nullopt, time);
}

void StatePlayer::shift(double seconds) {
    for (Run& run : runs_) {
        run.started += seconds;
        run.since += seconds;
    }
}

void StatePlayer::dropEnded(const Scene& scene, double time) {
    std::erase_if(runs_, [&](const Run& run) {
        const State* state = findState(scene, run.name);
        return state == nullptr ||
               (time - run.since >= run.seconds && run.weightAt(*state, time) <= 0);
    });
}

StateLevel StatePlayer::levelOf(const State& state, double time) const {
    const auto run = std::ranges::find(runs_, state.name, &Run::name);
    if (run == runs_.end())
        return {state.name, 0};
    return {state.name, run->weightAt(state, time),
            std::clamp(time - run->started, 0.0, state.length)};
}

void StatePlayer::findLevels(const Scene& scene, double time,
                             std::vector<StateLevel>& levels) const {
    levels.clear();
    for (const Run& run : runs_)
        if (const State* state = findState(scene, run.name))
            levels.push_back(levelOf(*state, time));
}

void StatePlayer::findEvents(const Scene& scene, double from, double to,
                             std::vector<std::pair<double, std::string_view>>& events) const {
    for (const Run& run : runs_) {
        const State* state = findState(scene, run.name);
        if (state == nullptr || run.to <= 0)
            continue;
        for (const auto& [name, seconds] : state->events)
            if (const double at = run.started + std::min(seconds, state->length);
                from <= at && at < to)
                events.emplace_back(at, name);
    }
}

} // namespace duskline

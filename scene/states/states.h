#pragma once

#include "scene/tables.h"

namespace duskline {

/// How far a state is on.
struct StateLevel {
    std::string name;
    double weight = 1;
    double seconds = 0; ///< How far a cue has run.

    bool operator==(const StateLevel&) const = default;
};

/// Rain, storm, snow and fog.
std::span<const State> builtInStates();
/// The scene's own, or else a built-in one, or null.
const State* findState(const Scene& scene, std::string_view name);
/// In the order in which they are laid on: the built-in ones, and then the scene's. One of those
/// with a built-in name takes that one's place.
std::vector<const State*> stackOf(const Scene& scene);

std::vector<std::string> stateNamesOf(const Scene& scene);
/// For a program or a command that names one which the scene lacks.
std::string noSuchState(std::string_view name, const std::vector<std::string>& known);

/// Not what says what a thing is, such as its name or its preset.
bool canChange(const Property& row);
/// Numbers, points and colours can.
bool canScale(const Property& row);
/// What a factor for a row may be.
Property factorRowOf(const Property& row);
bool isAmong(const Light& light, const Subject& lights);

/// Keeps changes on their effects when a sprite's are rearranged. `places` has the old place of
/// each that is left.
void followEffects(std::vector<State>& states, Id sprite, std::span<const std::size_t> places);

/// A cue's keys do not loop: the first and the last hold.
template <class T>
T heldAt(const Animated<T>& animated, double at) {
    const auto keys = animated.keys();
    if (keys.empty())
        return animated.at(0);
    const auto next = std::ranges::upper_bound(keys, at, {}, &Key<T>::hour);
    if (next == keys.begin() || next == keys.end())
        return (next == keys.begin() ? keys.front() : keys.back()).value;
    const Key<T>& from = *std::prev(next);
    return blend(from.value, next->value, (at - from.hour) / (next->hour - from.hour), from.ease);
}

/// A property with a change laid on it. What cannot be mixed switches at half weight.
Value withChange(const Value& under, const Change& change, const State& state,
                 const StateLevel& level);

} // namespace duskline

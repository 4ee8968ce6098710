#pragma once

#include "editor/document/edits.h"
#include "scene/states/states.h"

// How an edit to a property becomes a change in a state. `original` is the scene with no state on.
namespace duskline::editor {

/// Where edits go while a state is being edited.
struct StateTarget {
    std::string state;
    Subject lights{}; ///< What an edit to a light acts on, if that light is among them.
    double hour = 0;
    double second = 0;             ///< Of a cue.
    std::vector<std::string> on{}; ///< All the states that are.
};

Subject subjectFor(const EditableScene& original, const Address& address, const Property& row,
                   const StateTarget& target);
/// The last of a state's changes that acts on a property, or null.
const Change* changeOn(const State& state, const EditableScene& original, const Address& address,
                       const Property& row);

/// What a change makes of a property at an hour. In a cue, its keys are in seconds.
Value resultOf(const Change& change, const Value& under, double hour);
/// The reverse: makes a state bring a property to a value. A number of many lights is scaled, so
/// that they keep their differences.
void putValue(State& state, const EditableScene& original, const Address& address,
              const Subject& subject, const Property& row, const Value& value,
              const StateTarget& target);

/// Puts it in place of the one that has its name, or else at the top. So an edit to a built-in
/// state gives the scene its own.
SetStates withState(const Scene& scene, State state);

/// Turns edits to properties into one to the state. In a cue, a value is for the target's second.
Edits intoState(const EditableScene& original, const StateTarget& target, const Edits& edits);

/// A cue's track with a key at a second. The first that is not at the start also gets one there.
template <class T>
Animated<T> keyedAt(const Animated<T>& track, double second, T value) {
    if (!track.isKeyed() && second <= 0)
        return value;
    std::vector<Key<T>> keys(track.keys().begin(), track.keys().end());
    if (keys.empty())
        keys.push_back({0, track.at(0)});
    const auto same = std::ranges::find_if(
        keys, [&](const Key<T>& key) { return std::abs(key.hour - second) < 0.005; });
    (same != keys.end() ? *same : keys.emplace_back(Key<T>{second})).value = value;
    return Animated<T>(std::move(keys), track.unknown());
}

/// A keyed value with the time of each key changed.
Value retimed(const Value& value, const std::function<double(double)>& newTime);

} // namespace duskline::editor

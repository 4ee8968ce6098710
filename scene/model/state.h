#pragma once

#include "scene/property.h"

namespace duskline {

/// What a state's change acts on.
struct Subject {
    enum class Kind { One, AllLights, Tag, Preset };

    Kind kind = Kind::One;
    Id id = sceneId;                     ///< For one: the scene, a layer or an object,
    std::optional<std::size_t> effect{}; ///< or one of that sprite's effects.
    std::string name{};                  ///< Of the lights' tag or preset.

    bool operator==(const Subject&) const = default;
};

struct Change : Fields {
    Change(Subject what, const Property& property, bool isFactor, Value with)
        : subject(std::move(what)), row(&property), scales(isFactor), value(std::move(with)) {}

    Subject subject;
    const Property* row;
    bool scales; ///< It multiplies what is there, and does not take its place.
    Value value; ///< In a cue, a key's `hour` is in seconds.

    bool operator==(const Change&) const = default;
};

/// A named set of changes that lies over the day. One with a length is a cue.
struct State {
    static constexpr Range durations{0, 600};

    std::string name;
    double fadeIn = 2;
    double fadeOut = 2;
    double length = 0;
    bool holds = false; ///< Whether a cue stays as it ends, until it is switched off.
    Moments events{};   ///< Of a cue, in seconds.
    std::vector<Change> changes{};
    /// Changes that name nothing which this scene or this version has. They are kept and reported.
    std::vector<JsonText> foreignChanges{};
    UnknownKeys unknown{};

    [[nodiscard]] bool isCue() const { return length > 0; }
    [[nodiscard]] double usualFadeIn() const { return isCue() ? 0 : State().fadeIn; }

    bool operator==(const State&) const = default;
};

} // namespace duskline

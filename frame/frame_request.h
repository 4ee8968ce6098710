#pragma once

#include "base/view.h"
#include "frame/state/character_state.h"
#include "scene/model.h"

#include <duskline/quality.h>

#include <unordered_set>

namespace duskline {

class ObjectIndex;
class Phases;

/// A light's id, and the seed of what one of its copies stands on: 0 if it is not repeated.
using LightCopies = std::set<std::pair<Id, Id>>;

/// Ways of looking at a scene without changing it.
struct Inspection {
    bool lightOnly = false;        ///< White ground in place of all art.
    std::unordered_set<Id> muted;  ///< These neither shine nor are drawn, but still cast shadows.
    std::unordered_set<Id> steady; ///< A strobe or a pulse of these is held at its brightest.
    std::optional<Light> lantern;  ///< One more light.
    bool allOccluders = false;     ///< The frame holds all occluders in view, lit or not.
    bool isStill = false; ///< No black hole, water, swirl, sway or particle moves the picture.
    // In place of the scene's.
    std::optional<double> bounce;
    std::optional<double> bounceReach;
};

enum class Output {
    Picture,
    LightOverTarget, ///< What the target holds is the art.
    Light,           ///< What art is multiplied by.
    Veil,            ///< What is then added to it.
    Field,           ///< The textures of a LightField.
    Surfaces         ///< What bounces light: its view is that of a lattice of probes.
};

/// With a scene, this decides every pixel of a frame.
struct FrameRequest {
    View view;
    double hour = 0;
    double time = 0;
    DrawOptions options;
    const Inspection* inspection = nullptr;
    const ObjectIndex* index = nullptr;   ///< With none, every object is looked at.
    const Phases* phases = nullptr;       ///< With none, every rate has always been what it is.
    double flashing = 1;                  ///< As Instant has it.
    std::optional<Vec2> parallaxCentre{}; ///< In place of the view's.
    std::optional<Rect> camera{};         ///< What the view is a piece of.
    int probeLod = 0;                     ///< For Output::Surfaces.
    Output output = Output::Picture;
    bool showsLightInTheAir = true;
    /// The layers whose art a picture shows.
    std::size_t firstLayer = 0;
    std::optional<std::size_t> endLayer{};
    /// The layer whose light the other outputs show, in place of the rearmost lit one.
    std::optional<std::size_t> litAs{};
    /// For a picture with no art: it grades what the target holds, and lays the rest on that.
    bool finishesTarget = false;
    /// From the target's pixels, as GL shows them, to the scene: for a camera that rotates or
    /// stretches, or a target that is upside down. The frame is then drawn upright round it.
    std::optional<Affine> turn{};
    std::span<const CharacterState> characters{}; ///< Back to front.
    std::optional<std::size_t> characterLayer{};
    const LightCopies* putOut = nullptr;

    [[nodiscard]] Rect wholeView() const { return camera.value_or(view.bounds()); }
    [[nodiscard]] bool mutes(Id id) const { return inspection && inspection->muted.contains(id); }
    [[nodiscard]] bool isLightOnly() const { return inspection && inspection->lightOnly; }
    [[nodiscard]] bool isStill() const { return inspection && inspection->isStill; }
    [[nodiscard]] bool showsMotion() const { return output == Output::Picture && !isStill(); }
    [[nodiscard]] bool showsParticles() const {
        return (output == Output::Picture || output == Output::LightOverTarget) && !isLightOnly() &&
               !isStill();
    }
    [[nodiscard]] bool showsNeighbours() const {
        return output == Output::Surfaces ||
               (output == Output::Picture && !isLightOnly() && options.neighbours);
    }
    [[nodiscard]] bool showsArtOf(std::size_t layer) const {
        return output == Output::Surfaces ||
               (output == Output::Picture && !isLightOnly() && layer >= firstLayer &&
                (!endLayer || layer < *endLayer));
    }
};

} // namespace duskline

#pragma once

#include "base/message.h"
#include "frame/assets/assets.h"

#include <functional>

// "Light this level".
namespace duskline {

/// One change, which the designer may refuse.
struct Suggestion {
    std::string key; ///< The same for the same change in another proposal.
    Message summary;
    std::function<void(Scene&)> apply;
    bool isTaken = true;
};

struct Proposal {
    Perspective perspective = Perspective::TopDown;
    std::string day; ///< One of `dayPresets`, or empty to leave a sky that is the designer's own.
    std::size_t standingThings = 0; ///< Of the map.
    std::vector<Suggestion> suggestions;
};

struct AutolightOptions {
    // In place of what would be guessed.
    std::optional<Perspective> perspective{};
    std::optional<std::string> day{};
    /// Puts the names of new layers, lights and presets into the designer's language.
    std::function<std::string(std::string_view)> nameOf = [](std::string_view name) {
        return std::string(name);
    };
    /// Is told the share that is done. It may throw, to cancel.
    std::function<void(double)> progress = [](double) {};
};

/// The assets must have been loaded for the scene.
Proposal proposeLighting(const Scene& scene, const Assets& assets,
                         const AutolightOptions& options = {});

/// With the perspective, and each suggestion that is taken. New ids are above `lastId`.
Scene withProposal(Scene scene, const Proposal& proposal, Id lastId = sceneId);

} // namespace duskline

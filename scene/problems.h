#pragma once

#include "scene/model.h"

namespace duskline {

/// Something in a scene that loads, but that its designer should hear of.
struct Problem {
    enum class Severity {
        Warning, ///< Part of the file has no effect.
        Error    ///< The scene cannot be drawn as it is meant.
    };

    Severity severity = Severity::Warning;
    Id owner = sceneId;
    std::string message; ///< Begins with what the owner is called.
};

/// How messages name an object, such as: light "Lamp".
std::string describe(const Object& object);

/// Unknown keys and types, and sprites with no image.
std::vector<Problem> findProblems(const Scene& scene);

} // namespace duskline

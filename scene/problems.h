#pragma once

#include "base/message.h"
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
    Message message;    ///< Begins with what the owner is called.
    std::string file{}; ///< An image or an effect that could not be read.
};

/// In English.
std::vector<std::string> messagesOf(const std::vector<Problem>& problems);

/// How messages name an object, such as: light "Lamp".
Message describe(const Object& object);

/// Unknown keys, types and moments, and objects that lack what they need to have any effect.
std::vector<Problem> findProblems(const Scene& scene);

} // namespace duskline

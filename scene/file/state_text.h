#pragma once

#include "scene/file/value_reader.h"
#include "scene/model.h"

namespace duskline {

/// The scene must have its layers, with their final ids.
std::vector<State> readStates(const JsonCursor& list, const Scene& scene, ReadContext& context);
/// A change to something that has been deleted is left out.
std::string formatStates(std::span<const State> states, const Scene& scene, ScenePaths& paths,
                         int depth);

} // namespace duskline

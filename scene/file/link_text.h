#pragma once

#include "scene/file/value_reader.h"
#include "scene/model.h"

// A scene's "project".
namespace duskline {

ProjectLink readProjectLink(const JsonCursor& at, ReadContext& context);
std::string formatProjectLink(const ProjectLink& link, std::span<const Override> overrides,
                              ScenePaths& paths, int depth);

} // namespace duskline

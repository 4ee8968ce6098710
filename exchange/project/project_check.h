#pragma once

#include "exchange/import/common/import_log.h"
#include "frame/levels/level_loader.h"
#include "scene/problems.h"

namespace duskline {

/// Of the project itself, and not of any one level. It reads the sources.
std::vector<Problem> projectProblems(const LevelLoader& loader, std::shared_ptr<MapCache> cache);

/// A warning for each lamp that shines into a level which is too far off to take it in.
std::vector<Message> borderProblems(const LevelLoader& loader, const LevelEntry& level,
                                    const Scene& scene);

} // namespace duskline

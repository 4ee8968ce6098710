#pragma once

#include "exchange/import/common/import_log.h"
#include "exchange/project/batch.h"
#include "scene/problems.h"

namespace duskline::cli {

/// Those of its own shaders that do not compile.
std::vector<Problem> shaderProblems(const Scene& scene, const Assets& assets);

/// Every problem of a scene, each with its file. It has failed if one of them is an error.
LevelWork checkScene(const std::filesystem::path& file, const Scene& scene, const Assets& assets,
                     Problem::Severity ofStaleness, std::shared_ptr<MapCache> cache = {});

} // namespace duskline::cli

#pragma once

#include "exchange/autolight/autolight.h"
#include "exchange/project/batch.h"

namespace duskline {

/// Makes project rules of the lamps that `lit` has and `before` lacks, with their presets. One that
/// a rule lights already is dropped. With `onlyNewTilesets`, so is one on a tileset that has rules.
Scene withLampsShared(Scene lit, const Scene& before, bool onlyNewTilesets = false);

/// Lights each level, and has them share their days, presets and lamps. The levels of one world get
/// one perspective and one day. `newcomers` are the only scenes to light, if it is given.
Tally autolightProject(const std::filesystem::path& project, const AutolightOptions& options,
                       const Reporter& report, const Names* newcomers = nullptr);

} // namespace duskline

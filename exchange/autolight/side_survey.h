#pragma once

#include "exchange/autolight/ground_finder.h"

namespace duskline {

/// What a level would be, if it were seen from the side.
struct SideSurvey {
    SideSurvey(const Scene& scene, const Assets& assets);

    std::size_t backdrops = 0;       ///< As backdropCountOf().
    std::vector<FoundGround> ground; ///< Empty if the scene has occluders already.
    OpenEdges openEdges;
    bool isLikely = false;
};

} // namespace duskline

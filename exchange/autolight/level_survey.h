#pragma once

#include "frame/assets/assets.h"

// What a level's art says of it as a whole.
namespace duskline {

/// Whether a layer is there for the map maker or for the game's logic, and is not meant to be seen.
bool isHelperLayer(const Layer& layer, const Assets& assets);

/// Shares of the area of all the art that is shown.
struct LevelSurvey {
    LevelSurvey(const Scene& scene, const Assets& assets);

    /// The name of a day preset.
    [[nodiscard]] std::string_view suitedDay() const;

    double luma = 0.4; ///< The mean, but for the darkness round rooms.
    double green = 0;
    double darkness = 0;
    double namedIndoors = 0;
    double namedUnderground = 0;
    double namedOutdoors = 0;
    bool hasDiamonds = false;
};

} // namespace duskline

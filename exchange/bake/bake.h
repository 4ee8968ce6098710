#pragma once

#include "exchange/export/output_folder.h"
#include "exchange/preview/day_sheet.h"

// Light as pictures, for an engine that has no Duskline in it.
namespace duskline {

struct BakeOptions {
    static constexpr Range scales{1.0 / 16, 4};
    static constexpr Range tileSides{64, 8192};
    static constexpr Range bounces{0, 2};
    static constexpr Range reaches{16, 512};

    std::vector<double> hours; ///< With none, those of hoursWorthBaking().
    std::optional<Rect> area;  ///< In place of the scene's bounds.
    double scale = 1;          ///< Texels for each scene unit.
    int tileSide = 2048;       ///< In texels.
    // In place of the scene's.
    std::optional<double> bounce;
    std::optional<double> reach;
    DrawOptions drawing;
    Replace replace = Replace::OwnOutput;
};

/// Hours and names of moments with commas between them, in the order of the day and once each.
/// Throws an Error.
std::vector<double> parseHours(std::string_view list, const Moments& moments);

/// A scene, with what draws it.
struct BakeSource {
    const Scene& scene;
    const Assets& assets;
    DrawFrame draw;
    /// Is called often, with the share of the work that is done. It may throw.
    std::function<void(double)> progress = [](double) {};
};

/// Those at which lamps switch, and some more, between which a fade stays near the day's own
/// picture.
std::vector<double> hoursWorthBaking(const BakeSource& source, const Rect& area);

/// The lit picture is art × light + veil. Those two are opaque.
struct BakedTile {
    Image art;
    Image light;
    Image veil;

    [[nodiscard]] Image blended() const;
};

BakedTile bakeTile(const BakeSource& source, const BakeOptions& options, const View& view,
                   double hour);

struct BakeResult {
    std::filesystem::path index;
    std::size_t fileCount = 0; ///< Besides the index.
};

/// Writes FOLDER/NAME.light.json, and the maps that it lists in FOLDER/NAME.light/. It replaces and
/// removes only what a bake wrote. On an Error, an earlier bake there is still whole.
BakeResult bakeScene(const BakeSource& source, const BakeOptions& options,
                     const std::filesystem::path& sceneFile, const std::filesystem::path& folder);

/// Puts a readme and the blend as a shader beside the bakes in a folder, unless they are there.
void writeBakeNotes(const std::filesystem::path& folder);
std::string_view embeddedBakeFile(std::string_view name);

} // namespace duskline

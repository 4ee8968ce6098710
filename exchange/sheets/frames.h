#pragma once

#include "exchange/import/import_log.h"

namespace duskline::sheets {

/// A sprite sheet as its file lists it.
struct FrameList {
    struct Animation {
        std::string name;
        std::vector<TileId> frames;
    };

    std::vector<std::string> images; ///< As written, or empty for one named like the sheet.
    bool premultiplied = false;
    bool hasPolygons = false;
    std::vector<Tile> frames;
    std::vector<double> seconds; ///< For each frame, if the file says.
    std::vector<Animation> animations;
};

/// `size` is that of the upright frame, however it lies in the image.
Tile frameAt(std::string name, Vec2 corner, Vec2 size, bool rotated);

// These throw an Error that names the file and the cause.
FrameList readPlist(std::string_view text, const std::filesystem::path& file);
FrameList readJsonFrames(std::string_view text, const std::filesystem::path& file);

} // namespace duskline::sheets

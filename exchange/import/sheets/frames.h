#pragma once

#include "exchange/import/common/import_log.h"
#include "image/aseprite/document.h"

namespace duskline::sheets {

/// A sprite sheet as its file lists it.
struct FrameList {
    struct Animation {
        std::string name;
        std::vector<TileId> frames;
    };

    struct Page {
        std::string image; ///< A path from the sheet, or empty for one named like the sheet.
        double scale = 1;
    };

    std::vector<Page> pages;
    bool premultiplied = false;
    std::vector<Tile> frames;
    std::vector<double> seconds; ///< For each frame, if the file says.
    std::vector<Animation> animations;
};

/// `size` is that of the upright frame, however it lies in the image.
Tile frameAt(std::string name, Vec2 corner, Vec2 size, bool rotated);

/// The outline of a frame that was packed as a triangle mesh. Nothing if `triangles`, which has
/// three indices for each, is at odds with `vertices`.
std::optional<Rings> outlineOfMesh(const Ring& vertices, const std::vector<double>& triangles);

/// Nothing for the centre, which goes without saying.
std::optional<Vec2> pivotAt(Vec2 share);

/// The number that a name such as "hero 12.aseprite" ends in.
std::optional<std::size_t> frameNumberOf(std::string_view name);
/// A tag's frames in the order in which it plays them.
FrameList::Animation playedAs(const aseprite::Tag& tag, std::vector<TileId> frames);
/// What the tags of an exported sheet play. It may hold only some of a sprite's frames, or those of
/// several sprites or layers. If the frames' names leave that in doubt, `doubt` says so.
std::vector<FrameList::Animation> animationsOfTags(const std::vector<Tile>& frames,
                                                   const std::vector<aseprite::Tag>& tags,
                                                   Message& doubt);

// These throw an Error that names the file and the cause.
FrameList readPlist(std::string_view text, const std::filesystem::path& file);
/// With the other sheets of its multipack.
FrameList readJsonFrames(const std::filesystem::path& file, ImportLog& log);

} // namespace duskline::sheets

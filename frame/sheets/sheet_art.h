#pragma once

#include "image/picture.h"
#include "scene/model/sheet.h"

#include <mutex>
#include <unordered_map>

namespace duskline {

/// A Surface that keeps its pictures alive.
struct HeldSurface {
    std::shared_ptr<const Picture> image;
    std::shared_ptr<const Picture> normalMap;
    std::shared_ptr<const Picture> emissiveMap;

    [[nodiscard]] Surface get() const { return {image.get(), normalMap.get(), emissiveMap.get()}; }
    bool operator==(const HeldSurface&) const = default;
};

/// A sheet's tiles as pictures of their own: turned upright, untrimmed, and with no neighbours to
/// bleed in. So whatever is done to an image can be done to a frame, with the same result.
class SheetArt {
public:
    /// `images` has an entry for each of the sheet's.
    SheetArt(Shared<Sheet> sheet, std::vector<HeldSurface> images);

    [[nodiscard]] const Sheet& sheet() const { return *sheet_; }
    [[nodiscard]] const std::vector<HeldSurface>& images() const { return images_; }
    /// Whether its frames are past the limit of pixels. None is drawn then.
    [[nodiscard]] bool isTooLarge() const { return isTooLarge_; }

    /// What a tile shows after so many seconds of play. Empty if its image is missing.
    [[nodiscard]] Surface surfaceOf(TileId id, double time = 0) const;

private:
    [[nodiscard]] HeldSurface cutOut(TileId id) const;

    Shared<Sheet> sheet_;
    std::vector<HeldSurface> images_;
    bool isTooLarge_ = false;
    mutable std::mutex mutex_; ///< Two renderers may draw one world.
    mutable std::unordered_map<TileId, HeldSurface> cutOuts_;
};

using SheetArts = std::map<std::string, std::shared_ptr<const SheetArt>, std::less<>>;

} // namespace duskline

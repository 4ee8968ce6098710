#pragma once

#include "frame/sheets/sheet_art.h"

#include <functional>
#include <list>

namespace duskline {

/// Lets the levels of a project share their pictures, and so their textures. Any thread may use it.
class PicturePool {
public:
    /// It holds on to so many bytes of the latest, for levels that are loaded one after another.
    explicit PicturePool(std::size_t keptBytes = 0) : keptBytes_(keptBytes) {}

    /// It goes by the bytes, so a file that has changed is decoded anew. Throws an Error.
    std::shared_ptr<const Picture> pictureOf(const std::string& path, std::string_view bytes);
    std::shared_ptr<const SheetArt> artOf(const Shared<Sheet>& sheet,
                                          std::vector<HeldSurface> images);

private:
    struct Slot {
        std::mutex turn; ///< So that two threads do not both decode it.
        std::size_t hash = 0;
        std::weak_ptr<const Picture> picture;
    };

    void keep(const std::shared_ptr<const Picture>& picture);

    const std::size_t keptBytes_;
    std::mutex mutex_;
    std::map<std::string, Slot> slots_;
    std::list<std::shared_ptr<const Picture>> kept_; ///< The latest is first.
    std::vector<std::weak_ptr<const SheetArt>> arts_;
};

} // namespace duskline

#include "frame/assets/picture_pool.h"

#include "base/files.h"

namespace duskline {

std::shared_ptr<const Picture> PicturePool::pictureOf(const std::string& path,
                                                      std::string_view bytes) {
    Slot* slot = nullptr;
    {
        const std::lock_guard lock(mutex_);
        slot = &slots_[path];
    }
    const std::size_t hash = std::hash<std::string_view>()(bytes);
    const std::lock_guard turn(slot->turn);
    std::shared_ptr<const Picture> picture = slot->picture.lock();
    if (!picture || slot->hash != hash) {
        picture = std::make_shared<Picture>(decodeImage(bytes, pathFromUtf8(path)), path);
        slot->picture = picture;
        slot->hash = hash;
    }
    keep(picture);
    return picture;
}

void PicturePool::keep(const std::shared_ptr<const Picture>& picture) {
    const std::lock_guard lock(mutex_);
    kept_.remove(picture);
    kept_.push_front(picture);
    std::size_t bytes = 0;
    kept_.remove_if(
        [&](const auto& each) { return (bytes += each->pixels.rgba.size()) > keptBytes_; });
}

std::shared_ptr<const SheetArt> PicturePool::artOf(const Shared<Sheet>& sheet,
                                                   std::vector<HeldSurface> images) {
    const std::lock_guard lock(mutex_);
    std::erase_if(arts_, [](const auto& art) { return art.expired(); });
    for (const auto& known : arts_)
        if (auto art = known.lock(); art && art->images() == images && art->sheet() == *sheet)
            return art;
    auto art = std::make_shared<const SheetArt>(sheet, std::move(images));
    arts_.emplace_back(art);
    return art;
}

} // namespace duskline

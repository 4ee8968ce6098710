#include "render/sprites/sprite_atlas.h"

#include "image/resample.h"

namespace duskline {

namespace {

constexpr int largestPicture = 512;
constexpr int firstSide = 1024;
constexpr int lastSide = 8192;

std::array<const Picture*, 3> picturesOf(const Surface& surface) {
    return {surface.image, surface.normalMap, surface.emissiveMap};
}

} // namespace

bool SpriteAtlas::suits(const Surface& surface) {
    return surface.image != nullptr &&
           std::max(surface.image->pixels.width, surface.image->pixels.height) <= largestPicture &&
           std::ranges::all_of(picturesOf(surface), [&](const Picture* picture) {
               return picture == nullptr || picture->size() == surface.image->size();
           });
}

bool SpriteAtlas::isMostlyIdle() const {
    constexpr std::size_t idleLists = 600;
    double busy = 0;
    for (const auto& [key, entry] : entries_)
        if (!entry.pictures[0].expired() && entry.lastUsed + idleLists > list_)
            busy += (entry.place.size().x + 2) * (entry.place.size().y + 2);
    return busy < given_ / 4;
}

void SpriteAtlas::beginList() {
    ++list_;
    if (!std::exchange(isFilling_, false) || !isMostlyIdle())
        return;
    entries_.clear();
    shelves_.clear();
    side_ = 0;
    given_ = 0;
}

std::optional<Vec2> SpriteAtlas::findRoom(int width, int height) {
    side_ = std::max(side_, std::min(firstSide, gl_.maxTextureSize));
    for (;; side_ *= 2) {
        for (Shelf& shelf : shelves_)
            if (height <= shelf.height && 4 * height >= 3 * shelf.height &&
                shelf.filled + width <= side_)
                return Vec2{double(std::exchange(shelf.filled, shelf.filled + width)),
                            double(shelf.top)};
        const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
        if (top + height <= side_ && width <= side_) {
            shelves_.push_back({top, height, width});
            return Vec2{0, double(top)};
        }
        isFilling_ = true;
        if (2 * side_ > std::min(lastSide, gl_.maxTextureSize))
            return std::nullopt;
    }
}

std::optional<Rect> SpriteAtlas::placeOf(const Surface& surface, int level) {
    const std::array pictures = picturesOf(surface);
    const Key key{pictures[0], pictures[1], pictures[2], level};
    auto found = entries_.find(key);
    // A new picture may have a dead one's address.
    for (std::size_t i = 0; found != entries_.end() && i < pictures.size(); ++i) {
        if (pictures[i] != nullptr && found->second.pictures[i].expired()) {
            entries_.erase(found);
            found = entries_.end();
        }
    }
    if (found == entries_.end()) {
        const int width = std::max(surface.image->pixels.width >> level, 1);
        const int height = std::max(surface.image->pixels.height >> level, 1);
        const std::optional<Vec2> corner = findRoom(width + 2, height + 2);
        if (!corner)
            return std::nullopt;
        given_ += (width + 2.0) * (height + 2.0);
        // Well before it is full, so that it does not grow for the sake of dead pictures.
        isFilling_ = isFilling_ || given_ > side_ * (side_ / 2.0);
        found = entries_.try_emplace(key).first;
        found->second.place = Rect{{1, 1}, {width + 1.0, height + 1.0}}.moved(*corner);
        for (std::size_t i = 0; i < pictures.size(); ++i)
            if (pictures[i] != nullptr)
                found->second.pictures[i] = pictures[i]->weak_from_this();
        hasPending_ = true;
    }
    found->second.lastUsed = list_;
    return found->second.place;
}

void SpriteAtlas::upload() {
    const bool isResized = textures_[0] && textures_[0]->width() != side_;
    if (!std::exchange(hasPending_, false) && !isResized)
        return;
    if (isResized)
        for (std::optional<gl::Texture>& texture : textures_)
            texture.reset();
    for (auto& [key, entry] : entries_) {
        if (std::exchange(entry.isUploaded, true) && !isResized)
            continue;
        const auto width = int(entry.place.size().x);
        const auto height = int(entry.place.size().y);
        for (std::size_t kind = 0; kind < textures_.size(); ++kind) {
            const std::shared_ptr<const Picture> picture = entry.pictures[kind].lock();
            if (!picture)
                continue;
            if (!textures_[kind])
                textures_[kind].emplace(gl_, gl::rgba8).allocate(side_, side_);
            const Image framed = std::get<int>(key) == 0
                                     ? cropped(picture->pixels, -1, -1, width + 2, height + 2)
                                     : cropped(shrunk(picture->pixels, width, height), -1, -1,
                                               width + 2, height + 2);
            textures_[kind]->update(int(entry.place.min.x) - 1, int(entry.place.min.y) - 1,
                                    framed.width, framed.height, framed.rgba.data());
        }
    }
}

} // namespace duskline

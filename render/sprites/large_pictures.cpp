#include "render/sprites/large_pictures.h"

#include "image/resample.h"

namespace duskline {

bool LargePictures::needsCutting(const Surface& surface) const {
    return surface.image != nullptr &&
           std::max(surface.image->pixels.width, surface.image->pixels.height) > largestSide_;
}

const Picture* LargePictures::cutOut(const Picture* picture, const Rect& part, int level) {
    if (picture == nullptr)
        return nullptr;
    Cut& cut = cuts_[{picture, part.min.x, part.min.y, part.max.x, part.max.y, level}];
    if (!cut.piece) {
        const Vec2 corner = part.min * picture->size();
        const Vec2 size = part.size() * picture->size();
        const auto whole = [](double number, int least) {
            return std::max(int(std::lround(number)), least);
        };
        Image pixels = cropped(picture->pixels, whole(corner.x, 0), whole(corner.y, 0),
                               whole(size.x, 1), whole(size.y, 1));
        if (level > 0)
            pixels = shrunk(pixels, std::max(pixels.width >> level, 1),
                            std::max(pixels.height >> level, 1));
        cut = {picture->weak_from_this(),
               Picture::fromPremultiplied(std::move(pixels), picture->file)};
    }
    cut.lastUsed = lists_;
    return cut.piece.get();
}

const std::vector<LargePictures::Piece>& LargePictures::piecesOf(const Surface& surface,
                                                                 const Rect& part, int level) {
    constexpr double border = 32; // Enough for five mipmap levels.
    level = std::min(level, 5);
    const double side = std::min(largestSide_, 2048) - 2 * border;
    const Vec2 size = surface.image->size();
    const Rect all{{}, size};
    const Rect wanted = Rect{part.min * size, part.max * size}.within(all);
    pieces_.clear();
    for (int row = int(wanted.min.y / side); row * side < wanted.max.y; ++row) {
        for (int column = int(wanted.min.x / side); column * side < wanted.max.x; ++column) {
            const Rect own =
                Rect{{}, {side, side}}.moved(Vec2{double(column), double(row)} * side).within(all);
            const Rect held = own.grown(border).within(all);
            const Rect whole{held.min / size, held.max / size};
            pieces_.push_back(
                {{cutOut(surface.image, whole, level), cutOut(surface.normalMap, whole, level),
                  cutOut(surface.emissiveMap, whole, level)},
                 whole,
                 {own.min / size, own.max / size}});
        }
    }
    return pieces_;
}

void LargePictures::dropUnused() {
    constexpr std::size_t spareBytes = std::size_t{128} << 20U;
    constexpr std::size_t listsPerFrame = 64; // Layers may be drawn one by one, in several views.
    ++lists_;
    std::size_t bytes = 0;
    std::erase_if(cuts_, [&](const auto& entry) {
        const Cut& cut = entry.second;
        bytes +=
            cut.piece && cut.lastUsed + listsPerFrame < lists_ ? cut.piece->pixels.rgba.size() : 0;
        return cut.source.expired() ||
               (bytes > spareBytes && cut.lastUsed + listsPerFrame < lists_);
    });
}

} // namespace duskline

#include "effects/sprites/large_pictures.h"

#include "image/resample.h"

namespace duskline {

bool LargePictures::needsCutting(const Surface& surface) const {
    return surface.image != nullptr &&
           std::max(surface.image->pixels.width, surface.image->pixels.height) > largestSide_;
}

const Picture* LargePictures::cutOut(const Picture* picture, const Rect& part) {
    if (picture == nullptr)
        return nullptr;
    Cut& cut = cuts_[{picture, part.min.x, part.min.y, part.max.x, part.max.y}];
    if (!cut.piece) {
        const Vec2 corner = part.min * picture->size();
        const Vec2 size = part.size() * picture->size();
        const auto whole = [](double number, int least) {
            return std::max(int(std::lround(number)), least);
        };
        cut = {picture->weak_from_this(),
               Picture::fromPremultiplied(cropped(picture->pixels, whole(corner.x, 0),
                                                  whole(corner.y, 0), whole(size.x, 1),
                                                  whole(size.y, 1)),
                                          picture->file)};
    }
    return cut.piece.get();
}

const std::vector<LargePictures::Piece>& LargePictures::piecesOf(const Surface& surface,
                                                                 const Rect& part) {
    constexpr double border = 32; // Enough for five mipmap levels.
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
            pieces_.push_back({{cutOut(surface.image, whole), cutOut(surface.normalMap, whole),
                                cutOut(surface.glowMap, whole)},
                               whole,
                               {own.min / size, own.max / size}});
        }
    }
    return pieces_;
}

void LargePictures::dropUnused() {
    std::erase_if(cuts_, [](const auto& entry) { return entry.second.source.expired(); });
}

} // namespace duskline

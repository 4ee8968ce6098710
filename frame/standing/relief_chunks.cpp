#include "frame/standing/relief_chunks.h"

#include "frame/things/relief.h"

#include <utility>

namespace duskline {

void ReliefChunks::beginFrame(const std::shared_ptr<const MapThings>& things) {
    constexpr std::size_t spare = 128;
    constexpr std::size_t viewsPerFrame = 8;
    ++frame_;
    if (std::exchange(things_, things) != things)
        for (auto& [key, chunk] : chunks_)
            chunk.isGood = false;
    if (chunks_.size() > kept_ + spare) {
        std::erase_if(chunks_, [&](const auto& entry) {
            return entry.second.lastUsed + viewsPerFrame < frame_;
        });
        kept_ = chunks_.size();
    }
}

void ReliefChunks::addTo(std::vector<ReliefState>& reliefs, Layers layers, const View& view) {
    constexpr double chunkSide = 256;
    const int level = int(std::clamp(std::floor(0.3 - std::log2(view.zoom)), 0.0, 20.0));
    const double side = std::ldexp(chunkSide, level);
    const Rect area = view.bounds().within(things_->bounds());
    if (layers.first == layers.end || area.isEmpty())
        return;
    for (auto row = std::int64_t(std::floor(area.min.y / side)); double(row) * side < area.max.y;
         ++row) {
        for (auto column = std::int64_t(std::floor(area.min.x / side));
             double(column) * side < area.max.x; ++column) {
            const Vec2 corner = Vec2{double(column), double(row)} * side;
            Chunk& chunk = chunks_[{layers.first, layers.end, level, corner.y, corner.x}];
            if (!chunk.isGood) {
                // The light on a picture that stays is not drawn again.
                Chunk fresh =
                    paint({corner, corner + Vec2{side, side}}, layers, int(side / chunkSide));
                if (!fresh.picture || !chunk.picture || fresh.box != chunk.box ||
                    fresh.picture->pixels.rgba != chunk.picture->pixels.rgba)
                    chunk = std::move(fresh);
            }
            chunk.isGood = true;
            chunk.lastUsed = frame_;
            if (chunk.picture && chunk.box.overlaps(area))
                reliefs.push_back({chunk.picture.get(), chunk.box});
        }
    }
}

ReliefChunks::Chunk ReliefChunks::paint(const Rect& area, Layers layers, int step) const {
    const MapPieces& map = things_->map();
    std::vector<std::uint32_t> pieces;
    Rect covered{area.max, area.min};
    things_->forEachStanding(area, [&](const MapThings::Thing& thing) {
        for (const std::uint32_t index : thing.pieces) {
            const MapPieces::Piece& piece = map.pieces()[index];
            if (piece.layer >= layers.first && piece.layer < layers.end &&
                map.boxOf(piece).overlaps(area)) {
                pieces.push_back(index);
                covered = covered.united(map.boxOf(piece));
            }
        }
    });
    if (pieces.empty())
        return {};
    std::ranges::sort(pieces);
    covered = covered.within(area);
    covered = {Vec2{std::floor(covered.min.x / step), std::floor(covered.min.y / step)} * step,
               Vec2{std::ceil(covered.max.x / step), std::ceil(covered.max.y / step)} * step};

    Image image(int(covered.size().x) / step, int(covered.size().y) / step);
    const int left = int(covered.min.x) + step / 2;
    const int top = int(covered.min.y) + step / 2;
    const auto firstAt = [&](int distance, int count) {
        return std::clamp((distance + step - 1) / step, 0, count);
    };
    for (const std::uint32_t index : pieces) {
        const MapPieces::Piece& piece = map.pieces()[index];
        const MapThings::Thing& thing = things_->thingOf(index);
        const Silhouette& shape = map.cutoutOf(piece).shape;
        const bool hasRim = map.source().layers[piece.layer].hasRim;
        for (int column = firstAt(shape.left() + piece.x - left, image.width);
             column < firstAt(shape.right() + piece.x - left, image.width); ++column) {
            const int x = left + column * step;
            for (const Silhouette::Run& run : shape.column(x - piece.x)) {
                for (int row = firstAt(run.top + piece.y - top, image.height);
                     row < firstAt(run.bottom + piece.y - top, image.height); ++row) {
                    const int ownX = x - int(thing.box.min.x);
                    const int ownY = top + row * step - int(thing.box.min.y);
                    SurfacePoint point = thing.figure->surfaceAt(ownX, ownY);
                    point.mass = point.height > 0 ? thing.mass : 0;
                    point.hasRim = hasRim && isOnRim(thing.figure->silhouette(), ownX, ownY);
                    packRelief(point, image.pixel(column, row));
                }
            }
        }
    }
    return {Picture::fromPremultiplied(std::move(image), "relief"), covered};
}

} // namespace duskline

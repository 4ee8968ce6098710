#include "frame/standing/relief_chunks.h"

#include "frame/things/relief.h"

#include <utility>

namespace duskline {

namespace {

constexpr double reliefChunkSide = 256;

/// Those that stand over an area, back to front.
std::vector<std::uint32_t> piecesOver(const Rect& area, const MapThings& things,
                                      ReliefChunks::Layers layers) {
    const MapPieces& map = things.map();
    std::vector<std::uint32_t> pieces;
    things.forEachStanding(area, [&](const MapThings::Thing& thing) {
        for (const std::uint32_t index : thing.pieces)
            if (const MapPieces::Piece& piece = map.pieces()[index];
                piece.layer >= layers.first && piece.layer < layers.end &&
                map.boxOf(piece).overlaps(area))
                pieces.push_back(index);
    });
    std::ranges::sort(pieces);
    return pieces;
}

bool haveSameRelief(const MapThings& one, const MapThings& other, const Rect& area,
                    ReliefChunks::Layers layers) {
    const auto paintedFrom = [](const MapThings& things) {
        return [&](std::uint32_t index) {
            const MapPieces& map = things.map();
            const MapPieces::Piece& piece = map.pieces()[index];
            const MapThings::Thing& thing = things.thingOf(index);
            return std::tuple(&map.cutoutOf(piece), piece.x, piece.y, thing.figure.get(), thing.box,
                              thing.mass, map.source().layers[piece.layer].hasRim);
        };
    };
    return std::ranges::equal(piecesOver(area, one, layers), piecesOver(area, other, layers), {},
                              paintedFrom(one), paintedFrom(other));
}

} // namespace

void ReliefChunks::beginFrame(const std::shared_ptr<const MapThings>& things) {
    constexpr std::size_t spare = 128;
    constexpr std::size_t viewsPerFrame = 8;
    ++frame_;
    if (const auto earlier = std::exchange(things_, things); earlier != things) {
        for (auto& [key, chunk] : chunks_) {
            const auto [first, end, level, y, x] = key;
            const double side = std::ldexp(reliefChunkSide, level);
            chunk.isGood =
                chunk.isGood && earlier && things &&
                haveSameRelief(*earlier, *things, {{x, y}, {x + side, y + side}}, {first, end});
        }
    }
    if (chunks_.size() > kept_ + spare) {
        std::erase_if(chunks_, [&](const auto& entry) {
            return entry.second.lastUsed + viewsPerFrame < frame_;
        });
        kept_ = chunks_.size();
    }
}

void ReliefChunks::addTo(std::vector<ReliefState>& reliefs, Layers layers, const View& view) {
    const int level = int(std::clamp(std::floor(0.3 - std::log2(view.zoom)), 0.0, 20.0));
    const double side = std::ldexp(reliefChunkSide, level);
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
                    paint({corner, corner + Vec2{side, side}}, layers, int(side / reliefChunkSide));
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
    const std::vector<std::uint32_t> pieces = piecesOver(area, *things_, layers);
    if (pieces.empty())
        return {};
    Rect covered = boxOf(map, pieces);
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

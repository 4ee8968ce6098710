#include "frame/tiles/tile_chunks.h"

namespace duskline {

namespace {

constexpr double chunkSide = 254; // With a border of 1, that makes a texture of 256.
constexpr std::size_t bytesPerChunk = 256;
constexpr std::size_t viewsPerFrame = 8; // A game may draw a split screen, or a minimap.

std::size_t bytesOf(const HeldSurface& surface) {
    return surface.image->pixels.rgba.size() *
           (1U + (surface.normalMap ? 1U : 0U) + (surface.emissiveMap ? 1U : 0U));
}

} // namespace

void TileChunks::beginFrame() {
    constexpr std::size_t spareBytes = std::size_t{48} << 20U;
    ++frame_;
    dropGridsIdleFor(300);
    if (bytes_ > bytesInUse_ + spareBytes) {
        keepSince(frame_ - std::min(frame_, viewsPerFrame));
        bytesInUse_ = bytes_;
    }
}

void TileChunks::dropGridsIdleFor(std::size_t frames) {
    if (std::erase_if(grids_, [&](const auto& g) { return g.second.lastUsed + frames < frame_; }) >
        0)
        keepSince(0);
}

void TileChunks::keepSince(std::size_t frame) {
    bytes_ = 0;
    std::erase_if(grids_, [&](const auto& entry) { return entry.second.lastUsed < frame; });
    for (auto& [key, grid] : grids_) {
        std::erase_if(grid.chunks,
                      [&](const auto& entry) { return entry.second.lastUsed < frame; });
        for (auto& [place, chunk] : grid.chunks) {
            std::erase_if(chunk.paintings, [&](const Painting& p) { return p.lastUsed < frame; });
            bytes_ += bytesPerChunk;
            for (const Painting& painting : chunk.paintings)
                bytes_ += bytesOf(painting.surface);
        }
    }
    bytesInUse_ = std::min(bytesInUse_, bytes_);
}

void TileChunks::inheritChunks(Grid& heir, const TileGrid& tiles, const SheetArts& arts) {
    for (auto entry = grids_.begin(); entry != grids_.end(); ++entry) {
        const std::optional<Rect> changes = tiles.changesSince(*entry->first.first);
        if (!changes || entry->first.second != &arts || entry->second.lastUsed == frame_)
            continue;
        heir.chunks = std::move(entry->second.chunks);
        std::erase_if(heir.chunks, [&](const auto& chunk) {
            const auto& [style, row, column] = chunk.first;
            const double pixel = std::ldexp(1, style.level);
            const Vec2 corner = Vec2{double(column), double(row)} * chunkSide;
            return Rect{corner * pixel, (corner + Vec2{chunkSide, chunkSide}) * pixel}
                .grown(2 * pixel)
                .touches(*changes);
        });
        grids_.erase(entry);
        return;
    }
}

const std::vector<TileChunks::Piece>& TileChunks::piecesOf(const Shared<TileGrid>& tiles,
                                                           const Shared<SheetArts>& arts,
                                                           Request request) {
    pieces_.clear();
    const Rect area = request.area.within(tiles->bounds());
    if (area.isEmpty() || !arts)
        return pieces_;
    auto entry = grids_.find({tiles.get(), arts.get()});
    if (entry == grids_.end()) {
        // A grid holds on to all of its level's art, so earlier levels must not pile up.
        if (std::ranges::none_of(grids_,
                                 [&](const auto& g) { return g.first.second == arts.get(); }))
            dropGridsIdleFor(viewsPerFrame);
        entry = grids_.try_emplace({tiles.get(), arts.get()}, Grid{{tiles, arts}}).first;
        inheritChunks(entry->second, *tiles, *arts);
    }
    Grid& grid = entry->second;
    grid.lastUsed = frame_;

    // From 0.8 to 1.6 of a level's pixels fall on one of the screen's.
    TilePainter::Style& style = request.style;
    style.level = int(std::clamp(std::floor(0.3 - std::log2(request.zoom)), 0.0, 26.0));
    style.normalScale =
        grid.painter.hasNormalMaps() || style.normalsFromArt ? style.normalScale : 0;
    style.glow = style.glow && grid.painter.hasEmissiveMaps();
    // Motion within a tile this small cannot be seen, and repainting so many would be slow.
    constexpr double smallestAnimated = 3; // In pixels of that level.
    const Vec2 reach = tiles->layout().reach.size();
    if (style.level >= 2 && std::max(reach.x, reach.y) < std::ldexp(smallestAnimated, style.level))
        request.time = 0;

    const double side = std::ldexp(chunkSide, style.level);
    for (auto row = std::int64_t(std::floor(area.min.y / side)); double(row) * side < area.max.y;
         ++row)
        for (auto column = std::int64_t(std::floor(area.min.x / side));
             double(column) * side < area.max.x; ++column)
            addPiece(grid, request, column, row);
    return pieces_;
}

void TileChunks::addPiece(Grid& grid, const Request& request, std::int64_t column,
                          std::int64_t row) {
    const Rect inside =
        Rect{{}, {chunkSide, chunkSide}}.moved(Vec2{double(column), double(row)} * chunkSide);
    const auto [entry, isNew] = grid.chunks.try_emplace({request.style, row, column});
    Chunk& chunk = entry->second;
    chunk.lastUsed = frame_;
    if (isNew) {
        chunk.survey = grid.painter.survey(inside.grown(1), request.style.level);
        bytes_ += bytesPerChunk;
    }
    const Rect pixels = chunk.survey.pixels.value_or(Rect());
    const double side = std::ldexp(1, request.style.level);
    const std::optional<Rect>& clip = grid.painter.clip();
    const Rect shown =
        pixels.within(inside).within(clip ? Rect{clip->min / side, clip->max / side} : inside);
    if (shown.isEmpty())
        return;

    // An animation comes round again, and finds its pictures still here.
    frames_.clear();
    for (const std::uint32_t stamp : chunk.survey.animated)
        frames_.push_back(grid.painter.shownAt(stamp, request.time));
    auto painting = std::ranges::find(chunk.paintings, frames_, &Painting::frames);
    if (painting == chunk.paintings.end()) {
        painting = chunk.paintings.insert(
            painting, {frames_, grid.painter.paint(pixels, request.style, request.time)});
        bytes_ += bytesOf(painting->surface);
    }
    painting->lastUsed = frame_;

    pieces_.push_back(
        {painting->surface.get(),
         Affine::scaling(pixels.size() * side, pixels.min * side),
         {(shown.min - pixels.min) / pixels.size(), (shown.max - pixels.min) / pixels.size()}});
}

} // namespace duskline

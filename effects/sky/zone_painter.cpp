#include "effects/sky/zone_painter.h"

#include "render/gl/state.h"

namespace duskline {

namespace {

// A point near a tile's middle, but off the whole and half numbers that sides tend to run along.
Vec2 anchorOf(const Rect& tile) {
    return tile.centre() + Vec2{0.0137, 0.0291};
}

} // namespace

ZonePainter::ZonePainter(Device& device)
    : device_(device), instances_(device.gl, vectorsPerTile, gl::VertexStream::Rate::PerInstance),
      sideData_(device.gl, gl::rgba32f) {}

// Halves a tile until few sides can matter in it, so that the cost follows the outline's length and
// not its points times its area.
void ZonePainter::addTiles(const Rect& tile, bool anchorInside, std::size_t firstSide,
                           const Paint& paint) {
    constexpr std::size_t fewSides = 3;
    constexpr double smallestTile = 8;
    const Vec2 anchor = anchorOf(tile);
    const double corner = length(tile.size()) / 2 + 0.1;
    const std::size_t first = nearSides_.size();
    const auto distanceTo = [&](std::size_t i) {
        return length(nearestOnSegment(anchor, nearSides_[i].first, nearSides_[i].second) - anchor);
    };
    double reach = paint.feather;
    for (std::size_t i = firstSide; i < first; ++i)
        reach = std::min(reach, distanceTo(i) + corner);
    for (std::size_t i = firstSide; i < first; ++i)
        if (distanceTo(i) <= reach + corner)
            nearSides_.push_back(nearSides_[i]);
    const std::size_t end = nearSides_.size();

    const Vec2 size = tile.size();
    if (end - first > fewSides && std::max(size.x, size.y) > smallestTile) {
        const auto along = size.x > size.y ? &Vec2::x : &Vec2::y;
        std::array halves{tile, tile};
        halves[0].max.*along = halves[1].min.*along = std::floor(tile.centre().*along);
        for (const Rect& half : halves) {
            bool inside = anchorInside;
            for (std::size_t i = first; i < end; ++i)
                inside = inside != segmentsCross(anchor, anchorOf(half), nearSides_[i].first,
                                                 nearSides_[i].second);
            addTiles(half, inside, first, paint);
        }
    } else if (end > first || anchorInside) {
        tiling_.vectors.insert(tiling_.vectors.end(),
                               {gl::vec4(tile.min.x, tile.min.y, tile.max.x, tile.max.y),
                                paint.ambient,
                                gl::vec4(tiling_.sides.size(), tiling_.sides.size() + end - first,
                                         paint.feather, anchorInside),
                                gl::vec4(anchor.x, anchor.y, paint.daylight.x, paint.daylight.y)});
        for (std::size_t i = first; i < end; ++i) {
            const auto [from, to] = nearSides_[i];
            tiling_.sides.push_back(gl::vec4(from.x, from.y, to.x, to.y));
        }
    }
    nearSides_.resize(first);
}

const ZonePainter::Tiling& ZonePainter::tile(std::span<const ZoneState> zones, const View& map) {
    const Rect whole{{}, map.pixels()};
    tiling_.vectors.clear();
    tiling_.sides.clear();
    for (const ZoneState& zone : zones) {
        nearSides_.clear();
        for (const Ring& ring : *zone.area)
            forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
                nearSides_.emplace_back(map.toPixels(from), map.toPixels(to));
            });
        const Rect bounds = boundsOf(*zone.area).grown(zone.feather);
        const Rect box = coveredPixels(
            Rect{map.toPixels(bounds.min), map.toPixels(bounds.max)}.grown(1).within(whole));
        if (box.isEmpty())
            continue;
        addTiles(box, contains(*zone.area, map.toScene(anchorOf(box))), 0,
                 {toVec4(zone.ambient),
                  std::max(zone.feather * map.zoom, 1e-3),
                  {zone.daylight, zone.roofed ? 0 : zone.daylight}});
    }
    return tiling_;
}

void ZonePainter::draw(const PassContext& context, const View& map, bool hasSun) {
    const FrameResources& resources = context.resources;
    const SceneTexture* shadows = hasSun ? resources.sunShadows : nullptr;
    sideData_.upload(std::span<const gl::Vec4>(tiling_.sides));
    instances_.upload(std::span<const gl::Vec4>(tiling_.vectors));
    const std::array<VariantFlag, 4> variant{
        {{"SUN", hasSun},
         {"SUN_MAP", shadows != nullptr},
         {"SUN_COLORS", shadows != nullptr && resources.hasSunColors},
         {"PATCH_MAP", resources.patches != nullptr}}};
    gl::Program& program = device_.use("zone.vert", "zone.frag", variant);
    device_.bind(program, "u_sides", 0, sideData_.texture());
    device_.bindMap(program, "u_sunMap", "u_toSun", 1, shadows, map);
    device_.bindMap(program, "u_patchMap", "u_toPatches", 2, resources.patches, map);
    program.set("u_sun", toVec4(context.frame.daylight.sun));
    program.set("u_mapSize", map.pixels());
    gl::setBlend(device_.gl, gl::Blend::Over);
    instances_.drawQuads(tiling_.vectors.size() / vectorsPerTile);
}

} // namespace duskline

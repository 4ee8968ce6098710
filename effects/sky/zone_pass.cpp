#include "effects/sky/zone_pass.h"

#include "gl/state.h"

namespace duskline {

ZonePass::ZonePass(Device& device)
    : device_(device), map_(device.gl),
      instances_(device.gl, 3, gl::VertexStream::Rate::PerInstance),
      sideData_(device.gl, gl::rgba32f) {}

const SceneMap& ZonePass::draw(std::span<const ZoneState> zones, const View& map) {
    const auto inTexels = [&](Vec2 first, Vec2 second) {
        const Vec2 a = map.toPixels(first);
        const Vec2 b = map.toPixels(second);
        return gl::vec4(a.x, a.y, b.x, b.y);
    };
    vectors_.clear();
    sides_.clear();
    for (const ZoneState& zone : zones) {
        const std::size_t first = sides_.size();
        // A side matters only if it is near the map, or level with it and so decides what is
        // inside.
        const Rect near = map.bounds().grown(zone.feather / 2);
        for (const Ring& ring : zone.area)
            forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
                if (std::max(from.y, to.y) >= near.min.y && std::min(from.y, to.y) <= near.max.y &&
                    std::max(from.x, to.x) >= near.min.x)
                    sides_.push_back(inTexels(from, to));
            });
        const Rect bounds = boundsOf(zone.area).grown(zone.feather / 2);
        vectors_.insert(
            vectors_.end(),
            {inTexels(bounds.min, bounds.max), premultiplied(zone.ambient),
             gl::vec4(first, sides_.size(), std::max(zone.feather / 2 * map.zoom, 1e-3), 0)});
    }

    sideData_.upload(std::span<const gl::Vec4>(sides_));
    instances_.upload(std::span<const gl::Vec4>(vectors_));
    map_.begin(map);
    map_.target.clear();
    gl::Program& program = device_.use("zone.vert", "zone.frag");
    device_.bind(program, "u_sides", 0, sideData_.texture());
    program.set("u_mapSize", map.pixels());
    gl::setBlend(device_.gl, gl::Blend::Over);
    instances_.drawQuads(zones.size());
    return map_;
}

} // namespace duskline

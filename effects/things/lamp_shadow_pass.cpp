#include "effects/things/lamp_shadow_pass.h"

#include "base/hash.h"

#include <bit>
#include <cassert>

namespace duskline {

LampShadowPass::LampShadowPass(Device& device)
    : device_(device), atlas_(device.gl), stream_(device.gl, 1, gl::VertexStream::Rate::PerVertex) {
}

void LampShadowPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (frame.depth.shadowedLamps == 0 ||
        std::ranges::none_of(frame.groups,
                             [](const LightingGroup& g) { return g.shadowed && g.inView; }))
        return;
    layOut(context);
    // A lamp finds its map by what that holds, so none is drawn again as others come and go.
    std::ranges::sort(slots_, {}, [](const Slot& slot) { return slot.map.contents; });
    for (Slot& slot : slots_)
        slot.isTaken = false;
    atlas_.maps.assign(std::size_t(frame.depth.shadowedLamps), {});
    for (const LightState& light : frame.lights) {
        if (light.shadowMap < 0)
            continue;
        LampShadowAtlas::Map& map = atlas_.maps[std::size_t(light.shadowMap)];
        map.contents = contentsFor(frame.depth, light);
        const auto known = std::ranges::lower_bound(
            slots_, map.contents, {}, [](const Slot& slot) { return slot.map.contents; });
        if (known != slots_.end() && known->map.contents == map.contents) {
            map = known->map;
            known->isTaken = true;
        }
    }
    auto free = slots_.begin();
    for (const LightState& light : frame.lights) {
        if (light.shadowMap < 0 || atlas_.maps[std::size_t(light.shadowMap)].slot >= 0)
            continue;
        free = std::ranges::find(free, slots_.end(), false, &Slot::isTaken);
        assert(free != slots_.end());
        LampShadowAtlas::Map& map = atlas_.maps[std::size_t(light.shadowMap)];
        map.slot = free->map.slot;
        free->map.contents = 0; // Until it is whole.
        gather(frame.depth, light);
        drawSlot(map.slot, light.height / light.radius());
        *free = {map, true};
    }
    context.resources.lampShadows = &atlas_;
}

// A sum, since the casters' order changes as they come into view.
std::size_t LampShadowPass::contentsFor(const DepthState& depth, const LightState& light) const {
    std::size_t hash = hashOfNumbers(light.position.x, light.position.y, light.height,
                                     light.radius(), light.stretch, atlas_.faceSide);
    depth.forEachInWayOf(light, light.groundBounds(),
                         [&](std::size_t index) { hash += depth.hashOf(index); });
    return hash;
}

void LampShadowPass::layOut(const PassContext& context) {
    // By the zoom and not by the lamps in view, so that none changes as another comes or goes.
    const Quality quality = context.request.options.quality;
    const double zoom = context.frame.paddedView.zoom;
    int side = (quality == Quality::Low ? 64 : 128) / (zoom < 0.2 ? 4 : zoom < 0.45 ? 2 : 1);
    const int largest = std::min(device_.gl.maxTextureSize, 8192);
    const auto needed = unsigned(context.frame.depth.shadowedLamps);
    while (side > 8 && unsigned((largest / (4 * side)) * (largest / side)) < needed)
        side /= 2;
    if (side == atlas_.faceSide && needed <= slots_.size())
        return;
    const int count = int(std::bit_ceil(std::max(needed, 16U)));
    const int columns =
        std::min(int(std::bit_ceil(unsigned(std::sqrt(count / 4)))), largest / (4 * side));
    slots_.clear();
    atlas_.target.begin(4 * side * columns, side * ((count + columns - 1) / columns));
    atlas_.faceSide = side;
    atlas_.columns = columns;
    atlas_.maps.reserve(std::size_t(count));
    for (int slot = 0; slot < count; ++slot)
        slots_.push_back({{0, slot}});
}

void LampShadowPass::gather(const DepthState& depth, const LightState& light) {
    const LightOrigin lamp{{light.position, light.height}};
    mesh_.begin(light.groundBounds());
    depth.forEachInWayOf(light, light.groundBounds(),
                         [&](std::size_t index) { depth.addTo(mesh_, index, lamp); });
    vertices_.clear();
    const double reach = light.radius();
    for (const CasterMesh::Triangle& triangle : mesh_.triangles()) {
        std::array<Vec2, 3> level;
        for (std::size_t i = 0; i < level.size(); ++i)
            level[i] =
                (triangle.corners[i].ground - light.position) * Vec2{1, light.stretch} / reach;
        if (boundsOf(level).distanceTo({}) > 1)
            continue;
        for (std::size_t i = 0; i < level.size(); ++i)
            vertices_.push_back(gl::vec4(level[i].x, level[i].y,
                                         (triangle.corners[i].z - light.height) / reach,
                                         triangle.mass));
    }
}

void LampShadowPass::drawSlot(int index, double heightOverReach) {
    const gl::Api& gl = device_.gl;
    const int side = atlas_.faceSide;
    gl::Destination place{atlas_.target.destination().framebuffer,
                          index % atlas_.columns * 4 * side, index / atlas_.columns * side,
                          4 * side, side};
    stream_.upload(std::span<const gl::Vec4>(vertices_));
    gl::setBlend(gl, gl::Blend::Replace);
    gl.Enable(GL_DEPTH_TEST);
    place.bind(gl);
    gl.DepthFunc(GL_ALWAYS);
    device_.use("lamp_caster.vert", "caster.frag", std::array{VariantFlag{"CLEAR", true}});
    device_.fill();

    gl.DepthFunc(GL_LESS);
    gl::Program& program = device_.use("lamp_caster.vert", "caster.frag");
    program.set("u_lamp", Vec2{double(side), heightOverReach});
    place.width = side;
    for (int face = 0; face < 4; ++face, place.x += side) {
        place.bind(gl);
        program.set("u_face", face);
        stream_.drawTriangles(0, vertices_.size());
    }
    gl.Disable(GL_DEPTH_TEST);
}

} // namespace duskline

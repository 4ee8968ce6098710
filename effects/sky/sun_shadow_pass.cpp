#include "effects/sky/sun_shadow_pass.h"

#include "gl/state.h"
#include "scene/model.h"

namespace duskline {

double SunShadows::heightOf(double height) const {
    return height >= endlessHeight ? wallHeight : height;
}

SunShadowPass::SunShadowPass(Device& device)
    : device_(device), sharp_(device.gl, gl::r8, true), map_(device.gl, gl::r8),
      blur_(device, gl::r8), stream_(device.gl, 1, gl::VertexStream::Rate::PerVertex) {}

void SunShadowPass::triangulate(const OccluderField& field) {
    if (std::exchange(topsVersion_, field.version()) == field.version())
        return;
    tops_.clear();
    topsEnds_.clear();
    for (const Solid& solid : field.solids()) {
        if (solid.closed)
            triangulator_.append(solid.outline, tops_);
        topsEnds_.push_back(tops_.size());
    }
}

// Seen from above, a shadow is a ramp that runs from the top of its wall down to the ground, and
// a solid is a flat roof. The depth test keeps whichever is highest, so a roof stays lit unless
// something taller shades it.
const SceneMap& SunShadowPass::draw(const OccluderField& field, const SunShadows& sun,
                                    const View& view, Quality quality, bool snapped) {
    const double deviation = sun.softness / 3;
    // The blur hides the steps of a coarse map, and steps of two pixels need little hiding.
    const double blurPixels = deviation * view.zoom;
    const double pixelsPerTexel =
        std::max(std::floor(blurPixels / (quality == Quality::Low ? 0.65 : 1.25)),
                 quality != Quality::High && blurPixels > 1.25 ? 2.0 : 1.0);
    const View map = view.regridded(snapped ? 1 : pixelsPerTexel / view.zoom, 3 * deviation);
    const Drawn wanted{field.version(), sun, map, view.zoom};
    if (std::exchange(drawn_, std::nullopt) == wanted) {
        drawn_ = wanted;
        return map_;
    }
    triangulate(field);

    const double tallest = std::max(field.tallest(sun.wallHeight), 1.0);
    vertices_.clear();
    const auto add = [&](Vec2 point, double height, double shade) {
        const Vec2 clip = map.toPixels(point) / map.pixels() * 2 - Vec2{1, 1};
        vertices_.push_back(gl::vec4(clip.x, clip.y, 0.9 - 1.8 * height / tallest, shade));
    };
    for (std::size_t solid = 0, at = 0; solid < topsEnds_.size(); ++solid)
        for (; at < topsEnds_[solid]; ++at)
            add(tops_[at], sun.heightOf(field.solids()[solid].height) + tallest * 1e-3,
                field.solids()[solid].lightDepth > 0 ? 0 : 1);
    for (const Edge& edge : field.edges()) {
        if (dot(edge.outward(), sun.shadow) <= 0)
            continue;
        const double height = sun.heightOf(field.solids()[edge.solid].height);
        const Vec2 cast = sun.shadow * height;
        for (const auto& [point, z] : {std::pair(edge.from, height),
                                       {edge.to, height},
                                       {edge.from + cast, 0.0},
                                       {edge.from + cast, 0.0},
                                       {edge.to, height},
                                       {edge.to + cast, 0.0}})
            add(point, z, 1);
    }

    stream_.upload(std::span<const gl::Vec4>(vertices_));
    // Drawn twice as fine and averaged down, a coarse map has smooth edges.
    const int fineness = map.zoom < view.zoom && !snapped ? 2 : 1;
    sharp_.begin({map.origin, map.zoom * fineness, map.width * fineness, map.height * fineness});
    sharp_.target.clear();
    device_.use("sun_shadow.vert", "sun_shadow.frag");
    gl::setBlend(device_.gl, gl::Blend::Replace);
    device_.gl.Enable(GL_DEPTH_TEST);
    device_.gl.DepthFunc(GL_LESS);
    stream_.drawTriangles(0, vertices_.size());
    device_.gl.Disable(GL_DEPTH_TEST);

    map_.begin(map);
    device_.copy(sharp_, map, gl::Sampling::Linear);
    blur_.apply(map_, deviation);
    drawn_ = wanted;
    return map_;
}

} // namespace duskline

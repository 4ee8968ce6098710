#include "effects/sky/sun_shadow_pass.h"

#include "frame/light_map_resolution.h"
#include "render/gl/state.h"
#include "scene/model.h"

namespace duskline {

namespace {

/// A map's texel, and how far the map is faded to one of twice that size.
struct DetailLevel {
    double texel = 1;
    int supersampling = 1;
    double fade = 0;
};

// Like mipmaps, the levels are fixed to the scene and cross-faded. A grid that followed the zoom
// would make every edge jump by up to a pixel as it did.
DetailLevel detailLevelFor(double deviation, double zoom, Quality quality) {
    const double blurPixels = deviation * zoom;
    if (quality == Quality::High || deviation < 0.01) {
        const double pixels = std::max(std::floor(blurPixels / 1.25), 1.0);
        return {pixels / zoom, pixels > 1 ? 2 : 1};
    }
    // The blur hides the steps of a coarse map.
    const int supersampling = deviation > 1.25 ? 2 : 1;
    const double finest = std::floor(std::log2(deviation * (supersampling > 1 ? 0.8 : 0.5))) +
                          (quality == Quality::Low ? 1 : 0);
    const double level = std::max(std::log2(supersampling / zoom), finest);
    // Zooms of 1, 2 and 4 need no fade.
    const double whole = std::floor(level + 0.2);
    return {std::exp2(whole), supersampling, std::max((level - whole - 0.45) / 0.35, 0.0)};
}

} // namespace

SunShadowPass::SunShadowPass(Device& device)
    : device_(device), finer_(device), coarser_(device), painter_(device) {}

void SunShadowPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (!frame.depth && !frame.daylight.isSideView() && context.needsSunShadows())
        context.resources.sunShadows =
            &mapOf(*context.resources.occluders, frame.sunShadows, frame.paddedView,
                   context.request.options.quality,
                   snapsToPixels(frame.paddedView, frame.shading.pixelArt));
}

const SceneTexture& SunShadowPass::mapOf(const OccluderField& field, const SunShadows& sun,
                                         const View& view, Quality quality, bool snapped) {
    const double deviation = sun.softness / 3;
    const DetailLevel detail =
        snapped ? DetailLevel() : detailLevelFor(deviation, view.zoom, quality);
    const View map =
        MapPlace::round(view.regridded(detail.texel, 3 * deviation + detail.texel), false).drawn;
    const Drawn wanted{field.version(), sun, map, view.zoom};
    if (std::exchange(drawn_, std::nullopt) != wanted) {
        drawLevel(field, sun, map, detail.supersampling, finer_);
        if (detail.fade > 0) {
            drawLevel(field, sun, map.regridded(2 * detail.texel, 2 * detail.texel),
                      detail.supersampling, coarser_);
            finer_.map.begin(map);
            gl::Program& program = device_.use("fill.vert", "cross_fade.frag");
            device_.bind(program, "u_source", 0, coarser_.map.target.texture(),
                         gl::Sampling::Linear);
            program.set("u_toSource", coarser_.map.uvFrom(map));
            program.set("u_share", detail.fade);
            gl::setBlend(device_.gl, gl::Blend::Over);
            device_.fill();
        }
    }
    drawn_ = wanted;
    return finer_.map;
}

// Seen from above, a shadow is a ramp that runs from the top of its wall down to the ground, and
// an occluder is a flat roof. The depth test keeps whichever is highest, so a roof stays lit unless
// something taller shades it.
void SunShadowPass::drawLevel(const OccluderField& field, const SunShadows& sun, const View& map,
                              int supersampling, Level& level) {
    const double tallest = std::max(field.tallest(sun.wallHeight), 1.0);
    const auto add = [&](Vec2 point, double height, double shade) {
        painter_.add(map, point, height / tallest, shade);
    };
    tops_.forEachCorner(field, [&](const OccluderInstance& top, Vec2 corner) {
        add(corner, sun.heightOf(top.height) + tallest * 1e-3, top.lightDepth > 0 ? 0 : 1);
    });
    for (const Edge& edge : field.edges()) {
        if (dot(edge.outward(), sun.shadow) <= 0)
            continue;
        const double height = sun.heightOf(field.instances()[edge.instance].height);
        const Vec2 cast = sun.shadow * height;
        for (const auto& [point, z] : {std::pair(edge.from, height),
                                       {edge.to, height},
                                       {edge.from + cast, 0.0},
                                       {edge.from + cast, 0.0},
                                       {edge.to, height},
                                       {edge.to + cast, 0.0}})
            add(point, z, 1);
    }

    level.sharp.begin({map.origin, map.zoom * supersampling, map.width * supersampling,
                       map.height * supersampling});
    painter_.flush(level.sharp);

    level.map.begin(map);
    device_.copy(level.sharp, map, gl::Sampling::Linear);
    level.blur.apply(level.map, sun.softness / 3);
}

} // namespace duskline

#include "effects/things/sun_height_pass.h"

#include "frame/light_map_resolution.h"

namespace duskline {

namespace {

/// Covers where the shadows that fall on the view meet the ground. It is fixed to the scene, and
/// its size changes in steps.
View heightMapViewFor(const Frame& frame, Quality quality, int largestSide) {
    const SunShadows& sun = frame.sunShadows;
    const View& view = frame.paddedView;
    const Rect seen = view.bounds();
    const Vec2 step = sun.shadow + Vec2{0, 1};
    Rect area = seen;
    for (const StandingState& caster : frame.depth.casters)
        if (caster.box().overlaps(seen))
            area = area.united(caster.box().within(seen).moved(step * caster.tallest()));
    const bool isSnapped = snapsToPixels(view, frame.shading.pixelArt);
    const double finest = quality == Quality::High && !isSnapped ? 0.5
                          : quality == Quality::Low              ? 2
                                                                 : 1;
    double texel =
        std::max(std::exp2(std::floor(0.2 - std::log2(view.zoom))) * std::max(finest, 1.0), finest);
    area = area.grown(3 * sun.farDeviation() + 4 * texel);
    constexpr double granule = 64;
    while (std::max(area.size().x, area.size().y) / texel + 2 * granule >
           std::min(largestSide, 8192))
        texel *= 2;
    const Vec2 first =
        Vec2{std::floor(area.min.x / (4 * texel)), std::floor(area.min.y / (4 * texel))} *
        (4 * texel);
    const auto count = [&](double size) {
        return int(std::ceil((size / texel + 4) / granule) * granule);
    };
    return {first, 1 / texel, count(area.size().x), count(area.size().y)};
}

} // namespace

SunHeightPass::SunHeightPass(Device& device)
    : device_(device), heights_(device.gl, gl::rgba8, true), near_(device.gl), far_(device.gl),
      shade_(device.gl, gl::r8), nearBlur_(device, gl::rgba8), farBlur_(device, gl::rgba8),
      stream_(device.gl, 1, gl::VertexStream::Rate::PerVertex) {}

void SunHeightPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (!frame.depth || !context.needsSunShadows())
        return;
    const SunShadows& sun = frame.sunShadows;
    const View map =
        heightMapViewFor(frame, context.request.options.quality, device_.gl.maxTextureSize);
    projectCasters(frame, map);
    const Drawn wanted{sun, map, context.resources.relief.version};
    if (std::exchange(drawn_, std::nullopt) != wanted || vertices_ != drawnVertices_) {
        drawHeights(map);
        // Halving averages four texels, which takes the steps out of edges.
        const double texel = (sun.nearDeviation() * map.zoom >= 1 ? 2 : 1) / map.zoom;
        near_.begin(frame.paddedView.regridded(texel, 3 * sun.farDeviation() + texel));
        device_.copy(heights_, near_.view, gl::Sampling::Linear);
        nearBlur_.apply(
            near_, std::sqrt(std::max(std::pow(sun.nearDeviation(), 2) - texel * texel / 4, 0.0)));
        const double coarse =
            std::max(2 * texel, std::exp2(std::floor(std::log2(sun.farDeviation() / 2 + 1e-3))));
        far_.begin(frame.paddedView.regridded(coarse, 3 * sun.farDeviation() + coarse));
        device_.copy(near_, far_.view, gl::Sampling::Linear);
        farBlur_.apply(
            far_, std::sqrt(std::max(std::pow(sun.farDeviation(), 2) - coarse * coarse / 4, 0.0)));
        drawShade(*context.resources.relief.map, sun);
        std::swap(vertices_, drawnVertices_);
    }
    drawn_ = wanted;
    context.resources.sunShadows = &shade_;
}

void SunHeightPass::projectCasters(const Frame& frame, const View& map) {
    mesh_.clear();
    frame.addSunCasters(mesh_);
    casterVertices_ = 3 * mesh_.triangles().size();
    frame.forEachOccluder([&](const OccluderInstance& occluder, double height, Id owner) {
        if (occluder.showsTop())
            mesh_.addTop(occluder, height + 0.5, owner);
    });
    // In steps, so that what comes into view does not change how heights are rounded.
    tallest_ = 256;
    for (const CasterMesh::Triangle& triangle : mesh_.triangles())
        for (const Point3& corner : triangle.corners)
            while (corner.z > tallest_)
                tallest_ *= 2;
    vertices_.clear();
    for (const CasterMesh::Triangle& triangle : mesh_.triangles()) {
        const Vec2 shadow = vertices_.size() < casterVertices_ ? frame.sunShadows.shadow : Vec2();
        for (const Point3& corner : triangle.corners) {
            const Vec2 clip =
                map.toPixels(corner.ground + shadow * corner.z) / map.pixels() * 2 - Vec2{1, 1};
            vertices_.push_back(gl::vec4(clip.x, clip.y, corner.z / tallest_, triangle.mass));
        }
    }
}

void SunHeightPass::drawHeights(const View& map) {
    stream_.upload(std::span<const gl::Vec4>(vertices_));
    heights_.begin(map);
    heights_.target.clear();
    device_.gl.Enable(GL_DEPTH_TEST);
    device_.gl.DepthFunc(GL_LESS);
    device_.use("sun_caster.vert", "caster.frag");
    gl::setBlend(device_.gl, gl::Blend::Replace);
    stream_.drawTriangles(0, casterVertices_);
    if (vertices_.size() > casterVertices_) {
        device_.use("sun_caster.vert", "caster.frag", std::array{VariantFlag{"UNCOVER", true}});
        gl::setBlend(device_.gl, gl::Blend::AddColorFadeAlpha);
        stream_.drawTriangles(casterVertices_, vertices_.size() - casterVertices_);
        gl::setBlend(device_.gl, gl::Blend::Replace);
    }
    device_.gl.Disable(GL_DEPTH_TEST);
}

// The ground first, and then what stands, which is dearer and is skipped wherever there is none.
void SunHeightPass::drawShade(const SceneTexture& relief, const SunShadows& sun) {
    shade_.begin(relief.view);
    const View& map = heights_.view;
    const Vec2 step = (sun.shadow + Vec2{0, 1}) * map.zoom;
    const Vec2 corner = map.toPixels(relief.view.origin);
    const double scale = map.zoom / relief.view.zoom;
    for (const bool isStanding : {false, true}) {
        gl::Program& program = device_.use("fill.vert", "sun_shade.frag",
                                           std::array{VariantFlag{"STANDING", isStanding}});
        device_.bind(program, "u_relief", 0, relief.target.texture());
        device_.bind(program, "u_heights", 1, heights_.target.texture());
        device_.bind(program, "u_near", 2, near_.target.texture(), gl::Sampling::Linear);
        device_.bind(program, "u_far", 3, far_.target.texture(), gl::Sampling::Linear);
        program.set("u_toHeights", gl::vec4(scale, scale, corner.x, corner.y));
        program.set("u_toNear", near_.uvFrom(relief.view));
        program.set("u_toFar", far_.uvFrom(relief.view));
        program.set("u_sun", gl::vec4(step.x, step.y, tallest_, sun.sidewaysShare()));
        program.set("u_reachPerHeight", sun.reachPerHeight());
        device_.fill();
    }
}

} // namespace duskline

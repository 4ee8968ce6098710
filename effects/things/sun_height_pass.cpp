#include "effects/things/sun_height_pass.h"

#include "base/overloaded.h"
#include "frame/light_map_resolution.h"
#include "render/overlay.h"

#include <numeric>

namespace duskline {

namespace {

constexpr double topLift = 0.5; ///< An occluder's flat art lies so far above its own shadow.

/// Covers where the shadows that fall on the view meet the ground. It is fixed to the scene, and
/// its size changes in steps.
View heightMapViewFor(const Frame& frame, const Rect& seen, Quality quality, int largestSide) {
    const SunShadows& sun = frame.sunShadows;
    const View& view = frame.paddedView;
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
      shade_(device.gl, gl::r8), rects_(device.gl), nearBlur_(device, gl::rgba8),
      farBlur_(device, gl::rgba8), stream_(device.gl, 1, gl::VertexStream::Rate::PerVertex) {}

void SunHeightPass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (!frame.depth || !context.needsSunShadows())
        return;
    const SunShadows& sun = frame.sunShadows;
    const FrameResources::Relief& relief = context.resources.relief;
    const View map = heightMapViewFor(frame, relief.place.drawn.bounds(),
                                      context.request.options.quality, device_.gl.maxTextureSize);
    listShadows(frame);
    const Settings wanted{sun, tallest_, map.zoom};
    relief.update(shade_, std::exchange(drawn_, std::nullopt) == wanted
                              ? std::optional(reliefVersion_)
                              : std::nullopt);
    soilChanges(frame, 1 / map.zoom);
    if (const std::span<const Rect> dirty = shade_.takeDirtyRects(); !dirty.empty()) {
        findAreasRound(dirty, 5 * sun.farDeviation() + 24 / map.zoom);
        projectCasters(frame, map);
        drawHeights(map);
        blurHeights(sun);
        drawShade(*relief.map, sun, dirty);
    }
    std::swap(shadows_, drawnShadows_);
    shadows_.reserve(drawnShadows_.capacity());
    reliefVersion_ = relief.version;
    drawn_ = wanted;
    context.resources.sunShadows = &shade_.texture();
}

void SunHeightPass::listShadows(const Frame& frame) {
    shadows_.clear();
    tallest_ = 256;
    const auto add = [&](std::size_t hash, const Rect& ground, double height) {
        shadows_.push_back({hash, ground.united(ground.moved(frame.sunShadows.shadow * height))});
        // In steps, so that what comes into view does not change how heights are rounded.
        while (height > tallest_)
            tallest_ *= 2;
    };
    frame.forEachSunCaster(frame.groundInView(),
                           Overloaded{[&](const StandingState& thing) {
                                          add(thing.hash(), thing.footprint(), thing.tallest());
                                      },
                                      [&](const OccluderInstance& occluder, double height, Id) {
                                          add(occluder.hash(), boundsOf(occluder.outline),
                                              height + topLift);
                                      }});
    std::ranges::sort(shadows_, {}, &Shadow::hash);
}

void SunHeightPass::soilChanges(const Frame& frame, double texel) {
    const View& view = shade_.place().drawn;
    const SunShadows& sun = frame.sunShadows;
    // What stands looks for its shadow so much further on.
    const Vec2 step = (sun.shadow + Vec2{0, 1}) * frame.depth.tallestInView;
    const auto soil = [&](const Shadow& shadow) {
        const Rect area = shadow.bounds.grown(3 * sun.farDeviation() + 8 * texel)
                              .united(shadow.bounds.moved(step * -1).grown(2 * texel));
        shade_.soil({view.toPixels(area.min), view.toPixels(area.max)});
    };
    auto old = drawnShadows_.begin();
    for (const Shadow& shadow : shadows_) {
        for (; old != drawnShadows_.end() && old->hash < shadow.hash; ++old)
            soil(*old);
        if (old != drawnShadows_.end() && old->hash == shadow.hash)
            ++old;
        else
            soil(shadow);
    }
    std::for_each(old, drawnShadows_.end(), soil);
}

void SunHeightPass::findAreasRound(std::span<const Rect> dirty, double margin) {
    constexpr std::size_t mostAreas = 8; // Each triangle is tested against each.
    const View& view = shade_.place().drawn;
    areas_.reserve(mostAreas);
    areas_.clear();
    for (const Rect& texels : dirty) {
        const Rect area = Rect{view.toScene(texels.min), view.toScene(texels.max)}.grown(margin);
        const auto growthOf = [&](const Rect& known) {
            return known.united(area).area() - known.area();
        };
        const auto nearest = std::ranges::min_element(areas_, {}, growthOf);
        if (nearest == areas_.end() ||
            (growthOf(*nearest) > area.area() && areas_.size() < mostAreas))
            areas_.push_back(area);
        else
            *nearest = nearest->united(area);
    }
    if (std::accumulate(areas_.begin(), areas_.end(), 0.0, [&](double sum, const Rect& area) {
            return sum + area.area();
        }) > view.bounds().grown(margin).area())
        areas_.assign(1, view.bounds().grown(margin));
}

void SunHeightPass::blurHeights(const SunShadows& sun) {
    const auto shrink = [&](const SceneTexture& from, const SceneTexture& bound) {
        for (const Rect& area : areas_) {
            confineFillTo(device_.gl, bound.texelsOf(area));
            device_.copy(from, bound.view, gl::Sampling::Linear);
        }
    };
    const View& view = shade_.place().drawn;
    // Halving averages four texels, which takes the steps out of edges.
    const double texel =
        (sun.nearDeviation() * heights_.view.zoom >= 1 ? 2 : 1) / heights_.view.zoom;
    near_.begin(view.regridded(texel, 3 * sun.farDeviation() + texel));
    shrink(heights_, near_);
    nearBlur_.applyToShrunk(near_, sun.nearDeviation(), areas_);
    const double coarse =
        std::max(2 * texel, std::exp2(std::floor(std::log2(sun.farDeviation() / 2 + 1e-3))));
    far_.begin(view.regridded(coarse, 3 * sun.farDeviation() + coarse));
    shrink(near_, far_);
    farBlur_.applyToShrunk(far_, sun.farDeviation(), areas_);
}

void SunHeightPass::projectCasters(const Frame& frame, const View& map) {
    // What stands looks for its shadow so much further on.
    const Vec2 step = (frame.sunShadows.shadow + Vec2{0, 1}) * frame.depth.tallestInView;
    const auto project = [&](Vec2 shadow) {
        for (const CasterMesh::Triangle& triangle : mesh_.triangles()) {
            std::array<Vec2, 3> cast;
            for (std::size_t i = 0; i < cast.size(); ++i)
                cast[i] = triangle.corners[i].ground + shadow * triangle.corners[i].z;
            const Rect shaded = boundsOf(cast).united(boundsOf(cast).moved(step * -1));
            if (std::ranges::none_of(areas_,
                                     [&](const Rect& area) { return area.touches(shaded); }))
                continue;
            for (std::size_t i = 0; i < cast.size(); ++i) {
                // The GPU's own rounding would hang on where the map lies.
                const Vec2 clip =
                    nearestPixel(map.toPixels(cast[i]) * 16) / map.pixels() / 8 - Vec2{1, 1};
                vertices_.push_back(
                    gl::vec4(clip.x, clip.y, triangle.corners[i].z / tallest_, triangle.mass));
            }
        }
    };
    vertices_.clear();
    Rect wanted = areas_.front();
    for (const Rect& area : areas_)
        wanted = wanted.united(area).united(area.moved(step));
    mesh_.begin(wanted, frame.sunShadows.shadow);
    frame.addSunCasters(mesh_, frame.groundInView());
    project(frame.sunShadows.shadow);
    casterVertices_ = vertices_.size();
    mesh_.begin(wanted);
    frame.forEachOccluder([&](const OccluderInstance& occluder, double height, Id owner) {
        if (occluder.showsTop())
            mesh_.addTop(occluder, height + topLift, owner);
    });
    project({});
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

void SunHeightPass::drawShade(const SceneTexture& relief, const SunShadows& sun,
                              std::span<const Rect> dirty) {
    shade_.begin();
    const View& view = shade_.place().drawn;
    const Vec2 step = (sun.shadow + Vec2{0, 1}) * heights_.view.zoom;
    const Vec2 corner = heights_.view.toPixels(view.origin);
    const double scale = heights_.view.zoom / view.zoom;
    gl::Program& program = device_.use("rect.vert", "sun_shade.frag");
    device_.bind(program, "u_relief", 0, relief.target.texture());
    device_.bind(program, "u_heights", 1, heights_.target.texture());
    device_.bind(program, "u_near", 2, near_.target.texture(), gl::Sampling::Linear);
    device_.bind(program, "u_far", 3, far_.target.texture(), gl::Sampling::Linear);
    program.set("u_toHeights", gl::vec4(scale, scale, corner.x, corner.y));
    program.set("u_perTexel", Vec2{1, 1} / heights_.view.pixels());
    program.set("u_toNear", near_.uvFrom(view));
    program.set("u_toFar", far_.uvFrom(view));
    program.set("u_sun", gl::vec4(step.x, step.y, tallest_, sun.sidewaysShare()));
    program.set("u_reachPerHeight", sun.reachPerHeight());
    rects_.draw(dirty, view);
}

} // namespace duskline

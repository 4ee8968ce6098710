#include "effects/black_hole/black_hole_pass.h"

#include "frame/light_map_resolution.h"
#include "render/gl/state.h"
#include <cassert>

namespace duskline {

void BlackHolePass::draw(PassContext& context) {
    if (context.itemAs<BlackHoleState>() == nullptr)
        return;
    assert(context.resources.sceneColor != nullptr);
    const BlackHoleState& hole = *context.itemAs<BlackHoleState>();
    SceneTexture& sceneColor = *context.resources.sceneColor;
    const View& view = sceneColor.view;
    const bool pixelArt = snapsToPixels(view, context.frame.shading.pixelArt);
    const Rect square = hole.bounds();
    const double side = 2 * hole.radius;
    // The copy is as large as the scene colour target, so that it is never made anew; only this
    // part is drawn.
    const Rect part = square.grown(2 / view.zoom + (pixelArt ? 1 : 0));
    const auto pixelAt = [&](Vec2 point) {
        const Vec2 pixel = view.toPixels(point);
        return std::pair(int(std::clamp(pixel.x, 0.0, view.pixels().x)),
                         int(std::clamp(pixel.y, 0.0, view.pixels().y)));
    };
    const auto bindPartOf = [&](SceneTexture& into) {
        const auto [left, top] = pixelAt(part.min);
        const auto [right, bottom] = pixelAt(part.max);
        into.target.destination().bind(device_.gl);
        device_.gl.Viewport(left, top, right - left, bottom - top);
    };

    gl::setBlend(device_.gl, gl::Blend::Replace);
    behind_.begin(view);
    bindPartOf(behind_);
    device_.copy(sceneColor, view, gl::Sampling::Nearest);

    const Vec2 corner = (view.origin - square.min) / side;
    const double pixel = 1 / (side * view.zoom);
    gl::Program& program =
        device_.use("fill.vert", "black_hole.frag", std::array{VariantFlag{"PIXEL_ART", pixelArt}});
    device_.bind(program, "u_behind", 0, behind_.target.texture(),
                 pixelArt ? gl::Sampling::Nearest : gl::Sampling::Linear);
    program.set("u_toBehind", behind_.uvFrom({square.min, 1 / side}));
    program.set("u_toSquare", gl::vec4(pixel, pixel, corner.x, corner.y));
    program.set("u_artPixels", gl::vec4(side, side, wrap(square.min.x, 1), wrap(square.min.y, 1)));
    program.set("u_effectData", std::span<const gl::Vec4>(hole.twist));
    program.set("u_hole", gl::vec4(hole.pull, hole.core / side, pixelArt ? 1 / side : pixel, 0));
    program.set("u_rim", premultiplied(hole.rim));
    bindPartOf(sceneColor);
    device_.fill();
    sceneColor.begin(view);
}

} // namespace duskline

#include "effects/black_hole/black_hole_pass.h"

#include "gl/state.h"

namespace duskline {

std::optional<BlackHoleState> evaluate(const BlackHole& hole, const Instant& now, Vec2 shift) {
    const Vec2 centre = hole.position.at(now.hour) + shift;
    const double level = now.levelOf(hole, hole.id, centre);
    const double radius = std::max(hole.radius.at(now.hour), hole.core.at(now.hour));
    const auto twist =
        twistData(hole, {.centre = {0.5, 0.5}, .radius = 0.5}, now.hour,
                  now.phaseOf({hole.id, RateId::motion}, hole.speed.at(now.hour)), level);
    if (!twist || radius <= 0)
        return std::nullopt;
    return BlackHoleState{centre,
                          radius,
                          hole.core.at(now.hour) * level,
                          hole.pull.at(now.hour) * level,
                          hole.rim.at(now.hour),
                          *twist};
}

void BlackHolePass::draw(const BlackHoleState& hole, SceneMap& stage, bool pixelArt) {
    const View& view = stage.view;
    const Rect square = hole.bounds();
    const double side = 2 * hole.radius;
    // The copy is as large as the stage, so that it is never made anew; only this part is drawn.
    const Rect part = square.grown(2 / view.zoom + (pixelArt ? 1 : 0));
    const auto pixelAt = [&](Vec2 point) {
        const Vec2 pixel = view.toPixels(point);
        return std::pair(int(std::clamp(pixel.x, 0.0, view.pixels().x)),
                         int(std::clamp(pixel.y, 0.0, view.pixels().y)));
    };
    const auto bindPartOf = [&](SceneMap& into) {
        const auto [left, top] = pixelAt(part.min);
        const auto [right, bottom] = pixelAt(part.max);
        into.target.destination().bind(device_.gl);
        device_.gl.Viewport(left, top, right - left, bottom - top);
    };

    gl::setBlend(device_.gl, gl::Blend::Replace);
    behind_.begin(view);
    bindPartOf(behind_);
    device_.copy(stage, view, gl::Sampling::Nearest);

    const Vec2 corner = (view.origin - square.min) / side;
    const double pixel = 1 / (side * view.zoom);
    gl::Program& program = device_.use("fill.vert", "black_hole.frag",
                                       std::array{ShaderSwitch{"PIXEL_ART", pixelArt}});
    device_.bind(program, "u_behind", 0, behind_.target.texture(),
                 pixelArt ? gl::Sampling::Nearest : gl::Sampling::Linear);
    program.set("u_toBehind", behind_.uvFrom({square.min, 1 / side}));
    program.set("u_toSquare", gl::vec4(pixel, pixel, corner.x, corner.y));
    program.set("u_artPixels", gl::vec4(side, side, wrap(square.min.x, 1), wrap(square.min.y, 1)));
    program.set("u_effectData", std::span<const gl::Vec4>(hole.twist));
    program.set("u_hole", gl::vec4(hole.pull, hole.core / side, pixelArt ? 1 / side : pixel, 0));
    program.set("u_rim", premultiplied(hole.rim));
    bindPartOf(stage);
    device_.fill();
    stage.begin(view);
}

} // namespace duskline

#include "effects/water/water_mask_pass.h"

#include "frame/light_map_resolution.h"
#include "render/overlay.h"

#include <utility>

namespace duskline {

void WaterMaskPass::drawShape(const WaterState& water, const PassContext& context) {
    const View& view = context.frame.paddedView;
    if (water.area == nullptr) {
        shape_.begin(view);
        shape_.target.clear();
        sprites_.draw(
            std::span(context.frame.waterShapes).subspan(water.firstSprite, water.spriteCount),
            std::nullopt, context);
        return;
    }
    const bool snaps = snapsToPixels(view, context.frame.shading.pixelArt);
    shape_.begin(snaps ? view.regridded(1, 0) : view);
    shape_.target.clear();
    View own = shape_.view;
    own.origin = own.origin - water.origin;
    painter_.tile(std::array{ZoneState{water.area, {}, snaps ? 0 : 1 / view.zoom}}, own);
    painter_.draw(context, own);
}

void WaterMaskPass::fill(const WaterState& water, const PassContext& context, bool isTint) {
    const Overlay overlay(device_, context);
    const View& view = overlay.view();
    const Lighting lighting = isTint ? context.lightingOf(water.group) : Lighting();
    const std::array<VariantFlag, 3> variant{
        {{"TINT", isTint}, {"KEYED", water.key.a > 0}, overlay.depth()}};
    gl::Program& program =
        device_.use("fill.vert", "water_mask.frag", joined(variant, lighting.variant()));
    overlay.apply(program);
    device_.bind(program, "u_shape", 1, shape_.target.texture());
    program.set("u_toShape", shape_.uvFrom(view));
    program.set("u_key", toVec4(water.key));
    if (isTint) {
        program.set("u_color", premultiplied(water.color));
        lighting.apply(device_, program, view);
    } else {
        device_.bind(program, "u_sceneColor", 2, context.resources.sceneColor->target.texture());
        program.set("u_look", gl::vec4(water.ripple, water.reflection, water.glint, 1));
        mask_.target.destination().bind(device_.gl);
    }
    confineFillTo(device_.gl, overlay.pixelsOf(water.bounds));
    // The soft edge of one water must not thin another that it lies on.
    gl::setBlend(device_.gl, isTint ? gl::Blend::Over : gl::Blend::ReplaceColorJoinAlpha);
    device_.fill();
}

void WaterMaskPass::draw(PassContext& context) {
    const auto* water = context.itemAs<WaterState>();
    if (water == nullptr)
        return;
    SceneTexture& sceneColor = *context.resources.sceneColor;
    if (std::exchange(context.resources.waterMask, &mask_) == nullptr) {
        mask_.begin(sceneColor.view, 2);
        mask_.target.clear();
    }
    drawShape(*water, context);
    if (water->color.a > 0)
        fill(*water, context, true);
    fill(*water, context, false);
    sceneColor.target.destination().bind(device_.gl);
}

} // namespace duskline

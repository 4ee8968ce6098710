#include "render/overlay.h"

#include "frame/light_map_resolution.h"
#include "render/dither.h"

namespace duskline {

Overlay::Overlay(Device& device, const PassContext& context)
    : device_(device), context_(context), isTopRowFirst_(context.resources.sceneColor != nullptr),
      view_(isTopRowFirst_ ? context.frame.paddedView : context.request.view) {
    (isTopRowFirst_ ? context.resources.sceneColor->target.destination() : context.target)
        .bind(device.gl);
    if (context.request.output == Output::LightOverTarget) // The host's alpha stays as it is.
        device.gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
}

Overlay::~Overlay() {
    if (context_.request.output == Output::LightOverTarget)
        device_.gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

VariantFlag Overlay::pixelArt() const {
    return {"PIXEL_ART", snapsToPixels(view_, context_.frame.shading.pixelArt)};
}

void Overlay::apply(gl::Program& program) const {
    const gl::Destination to =
        isTopRowFirst_ ? context_.resources.sceneColor->target.destination() : context_.target;
    const Affine toPixel = isTopRowFirst_ ? Affine() : context_.targetToView();
    const Vec2 scale = Vec2{2, 2} / Vec2{double(to.width), double(to.height)};
    const Affine toClip =
        Affine::scaling(scale, Vec2{double(to.x), double(to.y)} * scale * -1 - Vec2{1, 1});
    program.set("u_toClip", toVectors(toClip.after(toPixel.inverse())));
    program.set("u_toPixel", toVectors(toPixel));
    program.set("u_artPixels", artPixelsOf(view_));
    program.set("u_ditherStart", ditherStartOf(view_));
    if (const SceneTexture* relief = context_.resources.relief.map) {
        const Vec2 corner = relief->view.toPixels(view_.origin);
        const double step = relief->view.zoom / view_.zoom;
        program.set("u_toRelief", gl::vec4(step, step, corner.x, corner.y));
        device_.bind(program, "u_relief", 0, relief->target.texture());
    }
}

Rect Overlay::pixelsOf(const Rect& box) const {
    return Rect{view_.toPixels(box.min), view_.toPixels(box.max)}
        .grown(std::max(view_.zoom, 1.0))
        .within({{}, view_.pixels()});
}

void confineFillTo(const gl::Api& gl, const Rect& pixels) {
    const Rect box = pixels.isEmpty() ? Rect() : pixels;
    gl.Viewport(int(box.min.x), int(box.min.y), int(std::ceil(box.max.x)) - int(box.min.x),
                int(std::ceil(box.max.y)) - int(box.min.y));
}

} // namespace duskline

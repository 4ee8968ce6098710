#pragma once

#include "render/pass.h"

namespace duskline {

/// Where a pass of the draw list lays something over the art: the scene colour, or the host's
/// target.
class Overlay {
public:
    /// Binds that target.
    Overlay(Device& device, const PassContext& context);
    ~Overlay();
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] VariantFlag pixelArt() const;
    [[nodiscard]] VariantFlag depth() const {
        return {"DEPTH", context_.resources.relief.map != nullptr};
    }
    /// Sets what shaders/overlay.glsl and overlay.vert read. The G-buffer takes unit 0.
    void apply(gl::Program& program) const;
    /// A box of the scene as pixels of the view. It is empty if it is out of view.
    [[nodiscard]] Rect pixelsOf(const Rect& box) const;

private:
    Device& device_;
    const PassContext& context_;
    bool isTopRowFirst_;
    const View& view_;
};

/// Has Device::fill() cover only these pixels of a target that is stored top row first.
void confineFillTo(const gl::Api& gl, const Rect& pixels);

inline gl::Vec4 toVec4(const Rect& box) {
    return gl::vec4(box.min.x, box.min.y, box.max.x, box.max.y);
}

} // namespace duskline

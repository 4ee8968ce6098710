#pragma once

#include "base/view.h"
#include "render/device.h"
#include "render/gl/objects.h"

namespace duskline {

/// Runs a program whose vertex shader is rect.vert on parts of a SceneTexture.
class RectBatch {
public:
    explicit RectBatch(const gl::Api& gl) : stream_(gl, 1, gl::VertexStream::Rate::PerInstance) {}

    void draw(std::span<const Rect> pixels, const View& target) {
        if (pixels.empty())
            return;
        instances_.clear();
        for (const Rect& rect : pixels) {
            const Vec2 from = rect.min / target.pixels();
            const Vec2 to = rect.max / target.pixels();
            instances_.push_back(
                gl::vec4(from.x, from.y, std::min(to.x, 1.0), std::min(to.y, 1.0)));
        }
        stream_.upload(std::span<const gl::Vec4>(instances_));
        stream_.drawQuads(instances_.size());
    }

    /// Sets those texels of all the bound target's textures, and all of its depth.
    void clear(Device& device, const SceneTexture& bound, std::span<const Rect> rects,
               const gl::Vec4& value) {
        if (!rects.empty() && rects.front().size() == bound.view.pixels()) {
            bound.target.clear(value);
            return;
        }
        bound.target.clearDepth();
        device.use("rect.vert", "clear.frag").set("u_value", value);
        gl::setBlend(device.gl, gl::Blend::Replace);
        draw(rects, bound.view);
    }

private:
    gl::VertexStream stream_;
    std::vector<gl::Vec4> instances_;
};

} // namespace duskline

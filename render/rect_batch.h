#pragma once

#include "base/view.h"
#include "render/gl/objects.h"

namespace duskline {

/// Runs a program whose vertex shader is rect.vert on parts of a SceneTexture.
class RectBatch {
public:
    explicit RectBatch(const gl::Api& gl) : stream_(gl, 1, gl::VertexStream::Rate::PerInstance) {}

    void draw(std::span<const Rect> pixels, const View& target) {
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

private:
    gl::VertexStream stream_;
    std::vector<gl::Vec4> instances_;
};

} // namespace duskline

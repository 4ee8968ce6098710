#pragma once

#include "render/device.h"
#include "render/gl/state.h"
#include "render/scene_texture.h"

namespace duskline {

/// Paints triangles as they are seen from above: the depth test keeps the shade of the highest.
class HeightPainter {
public:
    explicit HeightPainter(Device& device) : device_(device) {}

    /// A corner in the scene, for a target that covers `view`. `height` is from 0 to 1.
    void add(const View& view, Vec2 corner, double height, double shade) {
        const Vec2 clip = view.toPixels(corner) / view.pixels() * 2 - Vec2{1, 1};
        vertices_.push_back(gl::vec4(clip.x, clip.y, 0.9 - 1.8 * height, shade));
    }
    [[nodiscard]] bool empty() const { return vertices_.empty(); }

    /// Clears the target, which is bound and has a depth buffer, and paints what has been added.
    void flush(SceneTexture& map) {
        stream_.upload(std::span<const gl::Vec4>(vertices_));
        map.target.clear();
        device_.use("tops.vert", "tops.frag");
        gl::setBlend(device_.gl, gl::Blend::Replace);
        device_.gl.Enable(GL_DEPTH_TEST);
        device_.gl.DepthFunc(GL_LESS);
        stream_.drawTriangles(0, vertices_.size());
        device_.gl.Disable(GL_DEPTH_TEST);
        vertices_.clear();
    }

private:
    Device& device_;
    gl::VertexStream stream_{device_.gl, 1, gl::VertexStream::Rate::PerVertex};
    std::vector<gl::Vec4> vertices_;
};

} // namespace duskline

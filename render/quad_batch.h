#pragma once

#include "render/overlay.h"

namespace duskline {

/// Instances of shaders/overlay.vert.
class QuadBatch {
public:
    explicit QuadBatch(const gl::Api& gl)
        : stream_(gl, int(Instance().size()), gl::VertexStream::Rate::PerInstance) {}

    /// An empty box adds nothing.
    void add(const Rect& pixels, gl::Vec4 first, gl::Vec4 second, gl::Vec4 third = {},
             gl::Vec4 fourth = {}) {
        if (!pixels.isEmpty())
            instances_.push_back({toVec4(pixels), first, second, third, fourth});
    }
    /// With the program in use. That empties it.
    void flush() {
        stream_.upload(std::span<const Instance>(instances_));
        stream_.drawQuads(instances_.size());
        instances_.clear();
    }

private:
    using Instance = std::array<gl::Vec4, 5>;

    gl::VertexStream stream_;
    std::vector<Instance> instances_;
};

} // namespace duskline

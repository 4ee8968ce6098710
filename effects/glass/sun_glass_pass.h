#pragma once

#include "render/blur.h"
#include "render/pass.h"

namespace duskline {

/// Adds the coloured patches of stained glass to the sun's shadows, whose map then has a share for
/// each channel.
class SunGlassPass final : public Pass {
public:
    explicit SunGlassPass(Device& device);

    void draw(PassContext& context) override;

private:
    using Vertex = std::array<gl::Vec4, 2>;

    Device& device_;
    SceneTexture patches_;
    SceneTexture map_;
    Blur blur_;
    gl::VertexStream stream_;
    std::vector<Vertex> vertices_;
};

} // namespace duskline

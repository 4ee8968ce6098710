#pragma once

#include "render/pass.h"

namespace duskline {

/// Draws the sun's shadows in a side view. The map's alpha is the shade in the air.
class SideSunPass final : public Pass {
public:
    explicit SideSunPass(Device& device);

    void draw(PassContext& context) override;

private:
    using Instance = std::array<gl::Vec4, 4>;

    Device& device_;
    SceneTexture map_;
    gl::VertexStream stream_;
    std::vector<Instance> instances_;
};

} // namespace duskline

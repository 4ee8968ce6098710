#pragma once

#include "render/pass.h"

namespace duskline {

/// Draws a map of the patches that the sun throws through the doors and windows of zones.
class PatchPass final : public Pass {
public:
    explicit PatchPass(Device& device);

    void draw(PassContext& context) override;

private:
    using Instance = std::array<gl::Vec4, 3>;

    Device& device_;
    SceneTexture map_;
    gl::VertexStream stream_;
    std::vector<Instance> instances_;
};

} // namespace duskline

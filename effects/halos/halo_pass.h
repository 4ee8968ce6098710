#pragma once

#include "render/pass.h"

namespace duskline {

/// Screens lamps' sources and halos over the picture.
class HaloPass final : public Pass {
public:
    explicit HaloPass(Device& device);

    void draw(PassContext& context) override;

private:
    using Instance = std::array<gl::Vec4, 5>;

    Device& device_;
    gl::VertexStream stream_;
    std::vector<Instance> instances_;
};

} // namespace duskline

#pragma once

#include "effects/device.h"
#include "effects/night_light/light_batch.h"

namespace duskline {

/// Fills a light map by summing one instanced quad for each light. Needs half-float targets.
class TextureTechnique {
public:
    explicit TextureTechnique(Device& device);

    void draw(const LightBatch& batch, gl::RenderTarget& lightMap);

private:
    Device& device_;
    gl::VertexStream instances_;
    gl::RenderTarget sum_;
};

} // namespace duskline

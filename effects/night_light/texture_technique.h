#pragma once

#include "effects/night_light/light_batch.h"
#include "render/scene_texture.h"

namespace duskline {

/// Fills a light map by summing one instanced quad for each light. Needs half-float targets.
class TextureTechnique {
public:
    explicit TextureTechnique(Device& device);

    /// `sums` is a half-float target to work in.
    void draw(const LightJob& job, LightBatch& batch, gl::RenderTarget& sums,
              SceneTexture& lightMap);

private:
    Device& device_;
    gl::VertexStream instances_;
};

} // namespace duskline

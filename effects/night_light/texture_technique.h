#pragma once

#include "effects/night_light/light_batch.h"
#include "render/rect_batch.h"
#include "render/scrolling_map.h"

namespace duskline {

/// Fills a light map by summing instanced quads for each light. Needs half-float targets.
class TextureTechnique {
public:
    explicit TextureTechnique(Device& device);

    /// Adds up the job's lights in a half-float target.
    void sum(const LightJob& job, LightBatch& batch, SceneTexture& sums);
    /// `lit` is all of the map's lights, its coarse ones too.
    void resolve(const LightJob& job, std::span<const LightState> lit, const SceneTexture& sums,
                 ScrollingMap& lightMap);

private:
    using Instance = std::array<gl::Vec4, LightBatch::vectorsPerLight + 1>;

    void drawPieces(const LightJob& job, LightBatch& batch, bool shaded);

    Device& device_;
    gl::VertexStream stream_;
    std::vector<Instance> instances_;
    CellMask cells_;
    RectBatch rects_;
};

} // namespace duskline

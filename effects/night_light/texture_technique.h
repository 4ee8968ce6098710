#pragma once

#include "effects/night_light/light_batch.h"
#include "render/rect_batch.h"
#include "render/scrolling_map.h"

namespace duskline {

/// Fills a light map by summing instanced quads for each light. Needs half-float targets.
class TextureTechnique {
public:
    explicit TextureTechnique(Device& device);

    static constexpr gl::Vec4 noLight{0, 0, 0, 1};

    /// Adds up the job's lights in the dirty parts of a half-float target, which is bound.
    void sum(const LightJob& job, LightBatch& batch, const SceneTexture& sums);
    /// Adds them to what the bound target holds.
    void add(const LightJob& job, LightBatch& batch);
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

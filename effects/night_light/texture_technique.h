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
    /// Writes their shadows to their channels, in the dirty parts of a mask that is bound.
    void drawMask(const LightJob& job, LightBatch& batch, const SceneTexture& mask);
    /// `lit` is all of the map's lights, its coarse ones too.
    void resolve(const LightJob& job, std::span<const LightState> lit, const SceneTexture& sums,
                 ScrollingMap& lightMap);

private:
    using Instance = std::array<gl::Vec4, LightBatch::vectorsPerLight + 1>;

    void clearDirty(const LightJob& job, const SceneTexture& bound, const gl::Vec4& value);
    /// Uploads the pieces of the lights with a channel or, with none, of all. False if there is
    /// none.
    bool gather(const LightJob& job, const LightBatch& batch, bool shaded,
                std::optional<int> maskChannel);
    void drawGathered(const LightJob& job, gl::Program& program);

    Device& device_;
    gl::VertexStream stream_;
    std::vector<Instance> instances_;
    CellMask cells_;
    RectBatch rects_;
};

} // namespace duskline

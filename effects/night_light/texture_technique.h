#pragma once

#include "effects/night_light/light_batch.h"
#include "render/rect_batch.h"
#include "render/scrolling_map.h"

namespace duskline {

/// Fills a light map by summing instanced quads for each light. Needs half-float targets.
class TextureTechnique {
public:
    explicit TextureTechnique(Device& device);

    /// Adds up the job's lights in the dirty parts of a half-float target, which is bound.
    void sum(const LightJob& job, LightBatch& batch, const SceneTexture& sums);
    /// Writes them to their channels, in the dirty parts of a mask that is bound.
    void drawMask(const LightJob& job, LightBatch& batch, const SceneTexture& mask);
    /// Adds them to the still lights' sums, which may be null, and resolves that into the light
    /// map. `fine` is both those kinds of light. `sums` is for its own use.
    void draw(const LightJob& job, std::span<const LightState> fine, LightBatch& batch,
              const SceneTexture* stillSums, SceneTexture& sums, ScrollingMap& lightMap);

private:
    using Instance = std::array<gl::Vec4, LightBatch::vectorsPerLight + 1>;
    static constexpr gl::Vec4 noLight{0, 0, 0, 1};

    /// Adds the job's lights to what the bound target holds.
    void add(const LightJob& job, LightBatch& batch);
    /// Finds the dirty texels that need full sums, and those that only coarse lights reach. Where
    /// no light falls in a map that is all dirty, a clear is cheaper than either.
    void divideDirty(const LightJob& job, std::span<const LightState> fine);
    /// Adds the pieces of the lights in one texture of the shadow mask, or of those in none.
    void gather(const LightJob& job, const LightBatch& batch, bool shaded,
                std::optional<std::size_t> maskTexture);
    void drawGathered(const LightJob& job, gl::Program& program);

    Device& device_;
    gl::VertexStream stream_;
    std::vector<Instance> instances_;
    CellMask cells_;
    std::vector<Rect> summed_;
    std::span<const Rect> onlyCoarse_;
    RectBatch rects_;
};

} // namespace duskline

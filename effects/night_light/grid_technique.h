#pragma once

#include "effects/night_light/cell_lists.h"
#include "effects/night_light/light_batch.h"
#include "render/rect_batch.h"
#include "render/scrolling_map.h"

namespace duskline {

/// Fills a light map in one pass, in which each texel loops over the lights of its cell.
class GridTechnique {
public:
    explicit GridTechnique(Device& device);

    /// Lists the lights by cell. False if that is more than a shader's loops can be trusted with.
    bool prepare(const LightJob& job, const LightBatch& batch);
    void draw(const LightJob& job, LightBatch& batch, ScrollingMap& lightMap);

private:
    Device& device_;
    CellLists cells_;
    gl::DataTexture cellData_;
    gl::DataTexture lightData_;
    RectBatch rects_;
};

} // namespace duskline

#pragma once

#include "effects/device.h"
#include "effects/night_light/cell_lists.h"
#include "effects/night_light/light_batch.h"

namespace duskline {

/// Fills a light map in one pass, in which each texel loops over the lights of its cell.
class GridTechnique {
public:
    explicit GridTechnique(Device& device);

    /// Lists the lights by cell. False if a list is longer than a shader loop can be trusted with.
    bool prepare(const LightBatch& batch);
    void draw(const LightBatch& batch, gl::RenderTarget& lightMap);

private:
    Device& device_;
    CellLists cells_;
    gl::DataTexture cellData_;
    gl::DataTexture lightData_;
};

} // namespace duskline

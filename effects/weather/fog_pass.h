#pragma once

#include "effects/shadows/height_painter.h"
#include "effects/shadows/occluder_tops.h"
#include "render/pass.h"

namespace duskline {

/// Lays fog on all that is lit. It thins with the height of what stands in it.
class FogPass final : public Pass {
public:
    explicit FogPass(Device& device) : device_(device) {}

    void draw(PassContext& context) override;

private:
    /// Where all lies flat: a map of how much fog each occluder's roof rises out of. Null if none.
    const SceneTexture* roofsOf(const PassContext& context);

    Device& device_;
    OccluderTops tops_;
    HeightPainter painter_{device_};
    SceneTexture roofs_{device_.gl, gl::r8, true};
};

} // namespace duskline

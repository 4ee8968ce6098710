#pragma once

#include "effects/sky/zone_painter.h"

namespace duskline {

/// Draws a map of the zones' ambients, premultiplied by how far they replace the sky.
class ZonePass final : public Pass {
public:
    explicit ZonePass(Device& device) : device_(device), painter_(device), map_(device.gl) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    ZonePainter painter_;
    SceneTexture map_;
    ZonePainter::Tiling drawn_; ///< What the map holds.
    bool holdsSun_ = false;
};

} // namespace duskline

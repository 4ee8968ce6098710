#pragma once

#include "render/quad_batch.h"

namespace duskline {

/// Screens lamps' sources and halos over the picture.
class HaloPass final : public Pass {
public:
    explicit HaloPass(Device& device) : device_(device), quads_(device.gl) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    QuadBatch quads_;
};

} // namespace duskline

#pragma once

#include "render/quad_batch.h"

namespace duskline {

/// Draws the spiral arms of a portal or a whirlpool.
class SwirlPass final : public Pass {
public:
    explicit SwirlPass(Device& device) : device_(device), quads_(device.gl) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    QuadBatch quads_;
};

} // namespace duskline

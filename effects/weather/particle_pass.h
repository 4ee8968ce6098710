#pragma once

#include "render/quad_batch.h"

namespace duskline {

/// Draws rain, snow, sparks and smoke over all that is lit, in one call.
class ParticlePass final : public Pass {
public:
    explicit ParticlePass(Device& device) : device_(device), quads_(device.gl) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    QuadBatch quads_;
};

} // namespace duskline

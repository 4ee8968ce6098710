#pragma once

#include "render/pass.h"

namespace duskline {

/// Lays fog on all that is lit. It thins with the height of what stands in it.
class FogPass final : public Pass {
public:
    explicit FogPass(Device& device) : device_(device) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
};

} // namespace duskline

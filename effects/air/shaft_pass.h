#pragma once

#include "render/pass.h"

namespace duskline {

/// Screens the sun's shafts and the lamps' beams over the picture.
class ShaftPass final : public Pass {
public:
    explicit ShaftPass(Device& device) : device_(device) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
};

} // namespace duskline

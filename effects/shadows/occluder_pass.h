#pragma once

#include "render/pass.h"

namespace duskline {

/// Joins the frame's occluders into one mass, for the passes that cast shadows from it.
class OccluderPass final : public Pass {
public:
    explicit OccluderPass(Device& /*device*/) {}

    void draw(PassContext& context) override {
        field_.update(context.frame.occluders);
        context.resources.occluders = &field_;
    }

private:
    OccluderField field_;
};

} // namespace duskline

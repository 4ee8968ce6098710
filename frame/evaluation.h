#pragma once

#include "frame/frame.h"

namespace duskline {

/// It stops early if the frame's budget runs out.
void evaluate(const Scene& scene, const Assets& assets, const FrameRequest& request, Frame& frame,
              FrameBudget budget = {});
/// Without the art.
void evaluateLighting(const Scene& scene, const Assets& assets, const FrameRequest& request,
                      Frame& frame);

} // namespace duskline

#pragma once

#include "frame/frame_request.h"

#include <functional>

namespace duskline {

/// Calls `draw` for some hundreds of frames like this one, which sample a scene's day and its area:
/// as it usually is, with a torch carried through it, and in each of its states.
void rehearse(const Scene& scene, FrameRequest request,
              const std::function<void(const Scene&, const FrameRequest&, bool isUsual)>& draw);

} // namespace duskline

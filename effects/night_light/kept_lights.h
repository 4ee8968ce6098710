#pragma once

#include "effects/night_light/light_history.h"

#include <utility>

namespace duskline {

/// A scrolling map of some lights, with what it was drawn from.
struct KeptLights {
    KeptLights(const gl::Api& gl, gl::Format format) : map(gl, format) {}

    /// Moves it to a job, and calls draw(job) with that job's dirty rectangles, if it has any. The
    /// map is bound by then.
    template <class Draw>
    void update(LightJob job, const FrameResources::Relief& relief, std::size_t textureCount,
                Draw draw) {
        job.dirty = history.update(job, relief, std::exchange(isGood, false), 0, map);
        if (!job.dirty.empty()) {
            map.begin(textureCount);
            draw(job);
        }
        isGood = true;
    }

    ScrollingMap map;
    LightHistory history;
    bool isGood = false; ///< Whether it was drawn whole, and with the present settings.
};

} // namespace duskline

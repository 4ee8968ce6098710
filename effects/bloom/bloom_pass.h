#pragma once

#include "effects/blur.h"
#include "gl/state.h"

#include <deque>

namespace duskline {

struct Bloom {
    double strength = 0;
    double threshold = 0;
    double radius = 0; ///< Twice the blur's standard deviation.

    /// How far outside the view something can still glow into it.
    [[nodiscard]] double reach() const { return strength > 0 ? radius * 1.25 : 0; }
};

/// Finishes a frame that was drawn off screen: adds its bloom, if any, and hands it to the host.
class BloomPass {
public:
    explicit BloomPass(Device& device) : device_(device), blur_(device, gl::rgba8) {}

    void present(const SceneMap& stage, const Bloom& bloom, const View& view,
                 const gl::Destination& destination, gl::Blend blend);

private:
    const SceneMap& glowOf(const SceneMap& stage, const Bloom& bloom);

    Device& device_;
    Blur blur_;
    std::deque<SceneMap> levels_; ///< Each half as fine as the one before.
};

} // namespace duskline

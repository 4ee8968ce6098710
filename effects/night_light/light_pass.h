#pragma once

#include "effects/night_light/grid_technique.h"
#include "effects/night_light/texture_technique.h"

#include <duskline/quality.h>

#include <deque>

namespace duskline {

/// Draws lights into light maps, whose texels shaders/light_map.glsl describes.
class LightPass {
public:
    explicit LightPass(Device& device)
        : device_(device), batch_(device), grid_(device), texture_(device) {}

    /// Lets the maps of the last frame be drawn over.
    void beginFrame() { used_ = 0; }
    const SceneMap& draw(const LightJob& job, Technique technique);

private:
    /// Each of a frame's maps keeps its own memory, since their sizes differ.
    struct Slot {
        explicit Slot(const gl::Api& gl) : map(gl), sums(gl, gl::rgba16f) {}

        SceneMap map;
        gl::RenderTarget sums;
    };

    Device& device_;
    LightBatch batch_;
    GridTechnique grid_;
    TextureTechnique texture_;
    std::deque<Slot> slots_;
    std::size_t used_ = 0;
};

} // namespace duskline

#pragma once

#include "render/quad_batch.h"

namespace duskline {

/// Ripples the water that can still be seen, and lays reflections and glints on it.
class WaterSurfacePass final : public Pass {
public:
    explicit WaterSurfacePass(Device& device)
        : device_(device), behind_(device.gl), mirrors_(device.gl, gl::rgba8), quads_(device.gl) {}

    void draw(PassContext& context) override;

private:
    /// One of the programs that include shaders/water.glsl.
    gl::Program& use(const PassContext& context, const Overlay& overlay, std::string_view vertex,
                     std::string_view fragment);
    void drawSurface(const PassContext& context);
    void drawLamps(const PassContext& context);

    Device& device_;
    SceneTexture behind_;
    /// For every few rows: the line about which the picture above is mirrored there.
    gl::RenderTarget mirrors_;
    QuadBatch quads_;
};

} // namespace duskline

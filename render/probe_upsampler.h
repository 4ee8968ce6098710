#pragma once

#include "frame/probes/probe_grid.h"
#include "render/device.h"

namespace duskline {

/// Enlarges a texture with a texel for each probe, so that no light shows through a wall.
class ProbeUpsampler {
public:
    explicit ProbeUpsampler(Device& device);

    /// Fills the bound target, which shows `area`. `fragment` includes probe_upsample.glsl, and
    /// setUp(program) sets its own uniforms, with the texture units from 2 on.
    template <class SetUp>
    void draw(const ProbeGrid& grid, const gl::Texture& values, const View& area,
              std::string_view fragment, std::span<const VariantFlag> variant, SetUp setUp) {
        listSquares(grid, area);
        setUp(use(grid, values, area, fragment, variant, false));
        device_.fill();
        if (squares_.empty())
            return;
        setUp(use(grid, values, area, fragment, variant, true));
        stream_.drawQuads(squares_.size());
    }

private:
    void listSquares(const ProbeGrid& grid, const View& area);
    gl::Program& use(const ProbeGrid& grid, const gl::Texture& values, const View& area,
                     std::string_view fragment, std::span<const VariantFlag> variant, bool atWalls);

    Device& device_;
    gl::VertexStream stream_;
    gl::DataTexture wallData_;
    std::vector<gl::Vec4> squares_; ///< Those that a wall crosses.
    std::vector<gl::Vec4> walls_;
};

} // namespace duskline

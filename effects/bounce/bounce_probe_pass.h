#pragma once

#include "effects/bounce/bounce_links.h"
#include "render/pass.h"

namespace duskline {

/// The last pass of a frame of Output::Surfaces. It spreads the light that those give off, and
/// leaves a texel for each probe. docs/lighting.md has the formula.
class BounceProbePass final : public Pass {
public:
    explicit BounceProbePass(Device& device);

    void draw(PassContext& context) override;

private:
    void findLinks(const PassContext& context);
    void drawSources(const PassContext& context);
    const gl::Texture& spread();

    Device& device_;
    // The walls, of which the grid and the links were made.
    Reused<OccluderInstance> instances_;
    OccluderField walls_;
    std::optional<std::pair<ProbeLattice, std::size_t>> linked_;
    ProbeGrid grid_;
    BounceLinks links_;
    gl::Texture linkMap_;
    gl::RenderTarget sources_;
    std::array<gl::RenderTarget, 2> sums_;
    gl::RenderTarget probes_;
};

} // namespace duskline

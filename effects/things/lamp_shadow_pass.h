#pragma once

#include "render/pass.h"

namespace duskline {

/// Draws the things round each lamp into its shadow map. One is kept while neither moves.
class LampShadowPass final : public Pass {
public:
    explicit LampShadowPass(Device& device);

    void draw(PassContext& context) override;

private:
    struct Slot {
        LampShadowAtlas::Map map;
        bool isTaken = false; ///< By a lamp of this frame.
    };

    void layOut(const PassContext& context);
    void gather(const DepthState& depth, const LightState& light);
    [[nodiscard]] std::size_t contentsFor(const DepthState& depth, const LightState& light) const;
    void drawSlot(int index, double heightOverReach);

    Device& device_;
    LampShadowAtlas atlas_;
    std::vector<Slot> slots_;
    gl::VertexStream stream_;
    CasterMesh mesh_;
    std::vector<gl::Vec4> vertices_;
};

} // namespace duskline

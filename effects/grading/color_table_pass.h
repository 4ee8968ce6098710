#pragma once

#include "render/pass.h"

namespace duskline {

/// Keeps one colour table that does all of the frame's, for the pass that finishes the frame.
class ColorTablePass final : public Pass {
public:
    explicit ColorTablePass(Device& device) : table_(device.gl, gl::rgba8) {}

    void draw(PassContext& context) override;
    [[nodiscard]] bool needsSceneColor(const Frame& frame) const override {
        return !frame.gradeSteps.empty();
    }

private:
    gl::Texture table_;
    std::vector<GradeStep> steps_;                     ///< That it was composed of,
    std::vector<std::weak_ptr<const Picture>> tables_; ///< for as long as these live.
};

} // namespace duskline

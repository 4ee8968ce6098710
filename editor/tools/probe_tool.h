#pragma once

#include "editor/viewport/tool.h"

namespace duskline {
struct Probe;
}

namespace duskline::editor {

/// What falls on the front art at a point of the view.
Probe probeOf(const Workspace& workspace, Vec2 point);

/// Sets the point that the probe's panel tells of, and draws a line to each light there.
class ProbeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;
    [[nodiscard]] QString hint() const override;
    void paint(OverlayPainter& overlay) override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;
};

} // namespace duskline::editor

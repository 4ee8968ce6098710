#pragma once

#include "editor/tools/shape_tools.h"

namespace duskline::editor {

/// Lays lamps evenly along a line, or round a box or a circle.
class PathTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using ShapeTool::ShapeTool;

    [[nodiscard]] QString hint() const override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(OverlayPainter& overlay) override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;
    void add(const Occluder& drawn) override;
    [[nodiscard]] bool allowsOpenEnds() const override { return true; }

private:
    [[nodiscard]] std::vector<Vec2> placesOn(const Occluder& drawn) const;
    [[nodiscard]] double spacing() const;

    Light model_;
    double reachesApart_ = 1;
};

} // namespace duskline::editor

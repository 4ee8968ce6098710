#pragma once

#include "editor/tools/shape_tools.h"

namespace duskline::editor {

/// Makes painted water live with a click, or draws an area of water.
class WaterTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using ShapeTool::ShapeTool;
    [[nodiscard]] QString hint() const override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;
    void add(const Occluder& drawn) override;
    [[nodiscard]] bool allowsOpenEnds() const override { return false; }
};

/// The water that a click at a point of the view would make. Nothing if there is no art there.
std::optional<Water> paintedWaterAt(const Workspace& workspace, Vec2 point);
/// Whether a point is in an area of water, or on art that looks like some.
bool seemsWater(const Workspace& workspace, Vec2 point);

} // namespace duskline::editor

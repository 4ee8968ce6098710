#pragma once

#include "editor/tools/tool.h"

namespace duskline::editor {

/// Draws an area: a box or a circle in one drag, or a polygon point by point.
class ShapeTool : public Tool {
public:
    using Tool::Tool;

    bool move(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void finish() override;
    void abandon() override;
    void paint(OverlayPainter& overlay) override;
    [[nodiscard]] bool isBusy() const override { return Tool::isBusy() || !points_.empty(); }

protected:
    /// The object for a shape whose outline is in the scene.
    [[nodiscard]] virtual Object make(const Occluder& drawn) const = 0;
    [[nodiscard]] virtual bool allowsOpenEnds() const = 0;

    std::optional<Drag> begin(const Pointer& pointer) override;

private:
    void addPoint(const Pointer& pointer);
    void complete(bool closed);
    void add(const Occluder& drawn);

    Ring points_;
    Vec2 cursor_;
    std::optional<Occluder> dragged_;
};

class OccluderTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;
    [[nodiscard]] QString hint() const override;

protected:
    [[nodiscard]] Object make(const Occluder& drawn) const override;
    [[nodiscard]] bool allowsOpenEnds() const override { return true; }
};

class ZoneTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;
    [[nodiscard]] QString hint() const override;

protected:
    [[nodiscard]] Object make(const Occluder& drawn) const override;
    [[nodiscard]] bool allowsOpenEnds() const override { return false; }
};

} // namespace duskline::editor

#pragma once

#include "editor/viewport/tool.h"

namespace duskline::editor {

/// Draws an area: a box or a circle in one drag, or a polygon point by point.
class ShapeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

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
    /// Takes a finished shape, whose outline is in the scene.
    virtual void add(const Occluder& drawn) = 0;
    [[nodiscard]] virtual bool allowsOpenEnds() const = 0;

    std::optional<Drag> begin(const Pointer& pointer) override;
    /// What has been drawn so far, up to the pointer.
    [[nodiscard]] std::optional<Occluder> sketch() const;
    /// Adds it under the name of its type.
    void addNamed(Object object);

private:
    void addPoint(const Pointer& pointer);
    void complete(bool closed);

    Ring points_;
    Vec2 cursor_;
    std::optional<Occluder> dragged_;
};

class OccluderTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using ShapeTool::ShapeTool;
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] bool worksWithMapShapes() const override { return true; }

protected:
    void add(const Occluder& drawn) override;
    [[nodiscard]] bool allowsOpenEnds() const override { return true; }
};

class ZoneTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using ShapeTool::ShapeTool;
    [[nodiscard]] QString hint() const override;

protected:
    void add(const Occluder& drawn) override;
    [[nodiscard]] bool allowsOpenEnds() const override { return false; }
};

} // namespace duskline::editor

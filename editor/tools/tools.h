#pragma once

#include "editor/viewport/tool.h"

namespace duskline::editor {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;
    [[nodiscard]] QString hint() const override;
    void paint(OverlayPainter& overlay) override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;
    [[nodiscard]] Qt::CursorShape idleCursor() const override { return Qt::ArrowCursor; }

private:
    [[nodiscard]] bool isBackdrop(Id id) const;

    std::optional<Rect> band_;
};

class LightTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;
    [[nodiscard]] QString hint() const override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;
};

class VortexTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;
    [[nodiscard]] QString hint() const override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;
};

class BlackHoleTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;
    [[nodiscard]] QString hint() const override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;
};

} // namespace duskline::editor

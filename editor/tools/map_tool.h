#pragma once

#include "editor/viewport/map_picking.h"
#include "editor/viewport/tool.h"

class QMenu;

namespace duskline::editor {

/// Points at a tile or an object, shows all like it, and offers to light them or have them cast
/// shadows.
class MapTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] bool worksWithMapShapes() const override { return true; }
    bool move(const Pointer& pointer) override;
    void finish() override;
    void paint(OverlayPainter& overlay) override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;

private:
    void offer(const Pointer& pointer);
    void addChoices(QMenu& menu, const MapPick& thing);

    std::optional<Pointer> hover_;
    Ring hovered_;
};

} // namespace duskline::editor

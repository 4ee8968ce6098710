#pragma once

#include "editor/viewport/tool.h"
#include "exchange/autolight/panes.h"

namespace duskline::editor {

/// Makes a window's panes or a flame glow on every copy, with a light that goes with them.
class GlowTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    bool move(const Pointer& pointer) override;
    void finish() override;
    void paint(OverlayPainter& overlay) override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;

private:
    struct Picked {
        Pane pane;
        Rings outline; ///< In the view.
    };

    /// With a box, it is all that is in that, and not the pane at the point.
    [[nodiscard]] std::optional<Picked> pickAt(Vec2 point,
                                               const std::optional<Rect>& box = {}) const;
    void take(const std::optional<Picked>& picked, bool adds);

    std::optional<Picked> hovered_;
    std::optional<Vec2> hoveredPixel_;
};

} // namespace duskline::editor

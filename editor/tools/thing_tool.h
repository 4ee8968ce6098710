#pragma once

#include "editor/viewport/thing_picking.h"
#include "editor/viewport/tool.h"

class QMenu;

namespace duskline::editor {

/// Shows what stands, and corrects a thing and all its copies with one click.
class ThingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] bool showsThings() const override { return true; }
    bool move(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void finish() override;
    void abandon() override { finish(); }
    void paint(OverlayPainter& overlay) override;

protected:
    std::optional<Drag> begin(const Pointer& pointer) override;

private:
    void click(const Pointer& pointer);
    void addChoices(QMenu& menu, const PickedThing& thing);

    std::optional<PickedThing> hovered_;
    std::optional<PickedThing> joining_; ///< The next click picks what it joins.
};

} // namespace duskline::editor

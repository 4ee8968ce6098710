#include "editor/tools/path_tool.h"

#include "editor/commands/create.h"
#include "editor/commands/presets.h"
#include "editor/commands/transform.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/viewport/overlay_painter.h"

#include <QKeyEvent>

namespace duskline::editor {

QString PathTool::hint() const {
    return tr("Click points and press Enter, or drag a box, to lay lamps like the selected light. "
              "[ and ] change their spacing.");
}

std::optional<Tool::Drag> PathTool::begin(const Pointer& pointer) {
    if (!isBusy())
        model_ = lightLikeSelected(workspace(), pointer.pixel);
    return ShapeTool::begin(pointer);
}

double PathTool::spacing() const {
    const double hour = workspace().clock.hour();
    return std::max((model_.innerRadius.at(hour) + model_.fade.at(hour)) * reachesApart_, 4.0);
}

std::vector<Vec2> PathTool::placesOn(const Occluder& drawn) const {
    std::vector<Vec2> places =
        spacedAlong(outlineOf(drawn, 0).front(), drawn.shape != OccluderShape::Wall, spacing());
    for (Vec2& place : places)
        place = rounded(place);
    return places;
}

void PathTool::add(const Occluder& drawn) {
    if (const std::vector<Vec2> places = placesOn(drawn); !places.empty())
        layLamps(workspace(), model_, places);
}

bool PathTool::keyPress(const QKeyEvent& event) {
    if (event.key() != Qt::Key_BracketLeft && event.key() != Qt::Key_BracketRight)
        return ShapeTool::keyPress(event);
    reachesApart_ =
        std::clamp(reachesApart_ * (event.key() == Qt::Key_BracketLeft ? 0.8 : 1.25), 0.1, 10.0);
    return true;
}

void PathTool::paint(OverlayPainter& overlay) {
    ShapeTool::paint(overlay);
    const std::optional<Occluder> drawn = sketch();
    const std::vector<Vec2> places = drawn ? placesOn(*drawn) : std::vector<Vec2>();
    if (places.empty())
        return;
    overlay.drawDots(places, accentColor());
    overlay.drawTag(places.back(),
                    tr("%1 lamps, about %2 px apart").arg(places.size()).arg(rounded(spacing())));
}

} // namespace duskline::editor

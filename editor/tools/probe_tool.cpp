#include "editor/tools/probe_tool.h"

#include "editor/style/icons.h"
#include "editor/viewport/overlay_painter.h"
#include "editor/viewport/picking.h"
#include "frame/queries/probe.h"

namespace duskline::editor {

Probe probeOf(const Workspace& workspace, Vec2 point) {
    const Scene& scene = workspace.document.shown();
    const Layer bare;
    const auto ground = std::ranges::find_if(
        scene.layers, [](const Layer& l) { return l.visible && l.takesLight(); });
    const Layer* seen = ground != scene.layers.end() ? &*ground : &bare;
    if (const std::optional<Id> art = artAt(workspace, point, Among::Shown)) {
        const Layer& front = scene.layers[workspace.content().index().find(*art).value().layer];
        seen = actsAsFilter(front.blend) ? seen : &front;
    }
    FrameRequest request = workspace.frameRequest();
    if (!request.view.bounds().contains(point))
        request.view = {point - Vec2{1, 1}, 1, 2, 2};
    return probeAt(scene, workspace.document.assets(), request, *seen, point);
}

QString ProbeTool::hint() const {
    return tr("Click a place to list what lights it, and what blocks the rest.");
}

std::optional<Tool::Drag> ProbeTool::begin(const Pointer& pointer) {
    const auto aim = [this](const Pointer& now) {
        workspace().viewing.set(&Viewing::Settings::probe,
                                Vec2{std::floor(now.point.x) + 0.5, std::floor(now.point.y) + 0.5});
    };
    aim(pointer);
    return Drag{Gesture::Single, aim};
}

void ProbeTool::paint(OverlayPainter& overlay) {
    if (const std::optional<Vec2> point = workspace().viewing->probe) {
        for (const Probe::Beam& beam : probeOf(workspace(), *point).beams) {
            const bool arrives = beam.arriving() > 0.05 * beam.offered();
            overlay.drawOutline({pathOf({{*point, beam.from}}, false),
                                 arrives ? QColor(255, 255, 255, 200) : errorColor(),
                                 arrives ? Qt::SolidLine : Qt::DashLine});
        }
        overlay.drawOutline(
            {pathOf({ellipseIn(Rect{*point, *point}.grown(7 * overlay.pixel()))}, true),
             twistColor()});
    }
    Tool::paint(overlay);
}

} // namespace duskline::editor

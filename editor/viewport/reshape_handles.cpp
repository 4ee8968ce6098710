#include "editor/commands/transform.h"
#include "editor/style/icons.h"
#include "editor/viewport/gizmo_builder.h"

namespace duskline::editor {

namespace {

/// Handles are made at every move of the pointer, and only a drag needs the objects copied.
auto reshaperOf(const GizmoBuilder& builder) {
    return [&workspace = builder.workspace, shift = builder.workspace.shiftOf(builder.id),
            start = std::make_shared<std::optional<Reshaping>>()](Vec2 centre, double degrees,
                                                                  double factor) {
        if (!*start)
            start->emplace(workspace, workspace.selection.ids());
        return start->value().about(centre + shift, degrees, factor);
    };
}

} // namespace

void GizmoBuilder::addScaleHandle(Vec2 position, Vec2 fixed, const QString& value) {
    const Vec2 arm = position - fixed;
    gizmo.handles.push_back({tr("Scale"), value, position, DragHandle::Shape::Square,
                             [=, reshape = reshaperOf(*this)](Vec2 point) {
                                 const double factor = dot(point - fixed, arm) / dot(arm, arm);
                                 return reshape(fixed, 0, std::max(factor, 0.02));
                             }});
}

void GizmoBuilder::addTurnHandle(Vec2 position, Vec2 centre) {
    gizmo.handles.push_back(
        {tr("Rotation"),
         tr("(Shift for steps of 15°)"),
         position,
         DragHandle::Shape::Diamond,
         [=, reshape = reshaperOf(*this)](Vec2 point) {
             return reshape(centre, rounded(angleOf(point - centre) - angleOf(position - centre)),
                            1);
         },
         {},
         centre});
}

void GizmoBuilder::addFrameHandles(const Rect& box) {
    const Rect frame = box.grown(16 * pixel);
    addOutline({ringOf(frame)}, true, QColor(255, 255, 255, 130), Qt::DotLine);
    if (box.size() == Vec2())
        return;
    const std::array<Vec2, 4> inner = box.corners();
    for (std::size_t i = 0; i < inner.size(); ++i)
        addScaleHandle(frame.corners()[i], inner[(i + 2) % 4], {});
    addTurnHandle({frame.centre().x, frame.min.y - 18 * pixel}, box.centre());
}

Gizmo gizmoOfSelection(Workspace& workspace, double pixel) {
    const std::vector<Id>& ids = workspace.selection.ids();
    if (ids.size() <= 1) {
        Gizmo gizmo = gizmoOf(workspace, workspace.selection.current(), pixel);
        if (workspace.content().isLocked(workspace.selection.current()))
            gizmo.handles.clear();
        return gizmo;
    }
    GizmoBuilder builder(workspace, sceneId, pixel);
    if (const std::optional<Rect> box = extentOf(workspace, ids))
        builder.addFrameHandles(*box);
    return std::move(builder.gizmo);
}

} // namespace duskline::editor

#include "editor/viewport/gizmo.h"

#include "editor/viewport/gizmo_builder.h"

#include <QTransform>

namespace duskline::editor {

void Gizmo::transform(const Affine& by) {
    const QTransform matrix(by.xAxis.x, by.xAxis.y, by.yAxis.x, by.yAxis.y, by.origin.x,
                            by.origin.y);
    for (Outline& outline : outlines)
        outline.path = matrix.map(outline.path);
    for (auto& [point, text] : captions)
        point = by.map(point);
    for (DragHandle& handle : handles) {
        handle.position = by.map(handle.position);
        if (handle.pivot)
            handle.pivot = by.map(*handle.pivot);
        handle.dragTo = [by, before = handle.dragTo](Vec2 point) {
            return before(by.unmap(point));
        };
    }
}

Gizmo gizmoOf(Workspace& workspace, Id id, double pixel) {
    GizmoBuilder builder(workspace, id, pixel);
    if (id == sceneId)
        buildGizmo(builder, workspace.document.shown());
    else if (const Object* object = workspace.content().object(id))
        std::visit(
            [&](const auto& held) {
                if constexpr (requires { buildGizmo(builder, held); })
                    buildGizmo(builder, held);
            },
            *object);

    if (const Vec2 shift = workspace.shiftOf(id); shift != Vec2())
        builder.gizmo.transform({shift});
    return std::move(builder.gizmo);
}

QPainterPath pathOf(const Rings& rings, bool closed) {
    QPainterPath path;
    for (const Ring& ring : rings) {
        QPolygonF polygon;
        for (const Vec2 point : ring)
            polygon << toQt(point);
        path.addPolygon(polygon);
        if (closed)
            path.closeSubpath();
    }
    return path;
}

} // namespace duskline::editor

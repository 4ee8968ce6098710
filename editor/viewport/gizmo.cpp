#include "editor/viewport/gizmo.h"

#include "editor/viewport/gizmo_builder.h"

namespace duskline::editor {

Gizmo gizmoOf(Workspace& workspace, Id id, double pixel) {
    GizmoBuilder builder(workspace, id, pixel);
    if (id == sceneId)
        buildGizmo(builder, workspace.document.scene());
    else if (const Object* object = workspace.content().object(id))
        std::visit(
            [&](const auto& held) {
                if constexpr (requires { buildGizmo(builder, held); })
                    buildGizmo(builder, held);
            },
            *object);

    if (const Vec2 shift = workspace.shiftOf(id); shift != Vec2()) {
        for (Outline& outline : builder.gizmo.outlines)
            outline.path.translate(toQt(shift));
        for (auto& [point, text] : builder.gizmo.captions)
            point = point + shift;
        for (DragHandle& handle : builder.gizmo.handles) {
            handle.position = handle.position + shift;
            if (handle.pivot)
                handle.pivot = *handle.pivot + shift;
            handle.dragTo = [shift, unshifted = handle.dragTo](Vec2 point) {
                return unshifted(point - shift);
            };
        }
    }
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

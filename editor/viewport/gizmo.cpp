#include "editor/viewport/gizmo.h"

#include "editor/viewport/gizmo_builder.h"
#include "scene/sprite_frame.h"

namespace duskline::editor {

void GizmoBuilder::addCircle(Vec2 centre, double radius, const QColor& color, Qt::PenStyle style) {
    QPainterPath path;
    path.addEllipse(toQt(centre), radius, radius);
    gizmo.outlines.push_back({path, color, style});
}

void GizmoBuilder::addPolyline(std::span<const Vec2> points, bool closed, const QColor& color,
                               Qt::PenStyle style) {
    QPolygonF polygon;
    for (const Vec2 point : points)
        polygon << toQt(point);
    QPainterPath path;
    path.addPolygon(polygon);
    if (closed)
        path.closeSubpath();
    gizmo.outlines.push_back({path, color, style});
}

void GizmoBuilder::addLengthHandle(const QString& label, const std::string& key,
                                   const Animated<double>& length, Vec2 centre, double degrees,
                                   double start) {
    // A short length's handle stands off, so that the object's icon can still be grabbed.
    constexpr double leastPixels = 22;
    const double value = length.at(hour);
    const double shown = std::max(start + value, leastPixels * pixel);
    gizmo.handles.push_back(
        {label, tr("%1 px").arg(rounded(value, 10)), centre + direction(degrees) * shown,
         DragHandle::Shape::Dot, [=, set = setter(key, length)](Vec2 point) {
             return set(rounded(value + duskline::length(point - centre) - shown));
         }});
}

Gizmo gizmoOf(Workspace& workspace, Id id, double pixel) {
    GizmoBuilder builder(workspace, id, pixel);
    if (const Object* object = workspace.content().object(id))
        std::visit(
            [&](const auto& held) {
                if constexpr (requires { buildGizmo(builder, held); })
                    buildGizmo(builder, held);
            },
            *object);
    return std::move(builder.gizmo);
}

Affine shownFrameOf(const Workspace& workspace, const Sprite& sprite) {
    constexpr Vec2 standInSize{64, 64};
    const Picture* picture = workspace.document.assets().picture(sprite.image);
    return frameOf(sprite, picture != nullptr ? picture->size() : standInSize,
                   workspace.clock.hour());
}

} // namespace duskline::editor

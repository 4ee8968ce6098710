#include "editor/style/icons.h"
#include "editor/viewport/gizmo_builder.h"
#include "scene/sprite_frame.h"

namespace duskline::editor {

namespace {

void buildVortexGizmo(GizmoBuilder& builder, const Vortex& vortex, std::size_t index,
                      const Affine& frame) {
    const QColor color(110, 220, 255);
    const Vec2 aspect = vortexAspect(vortex, frame);
    // The space in which the twist is a circle about the origin.
    const Affine space{frame.map(vortex.centre.at(builder.hour)), frame.xAxis / aspect.x,
                       frame.yAxis / aspect.y};
    const double radius = vortex.radius.at(builder.hour);
    const double angle = vortex.angle.at(builder.hour);
    const double shortAxis = std::min(length(space.xAxis), length(space.yAxis));
    const double shown = std::max(radius, 40 * builder.pixel / shortAxis);

    // The arm shows where a line of the image, drawn from the centre to the left, ends up.
    const auto armAt = [=](double share, double twist) {
        return 180 - (1 - share) * (1 - share) * twist / 2;
    };
    constexpr int steps = 96;
    std::vector<Vec2> rim;
    std::vector<Vec2> arm;
    for (int i = 0; i <= steps; ++i) {
        const double share = double(i) / steps;
        rim.push_back(space.map(direction(share * 360) * radius));
        arm.push_back(space.map(direction(armAt(share, angle)) * share * shown));
    }
    builder.addPolyline(rim, true, color, Qt::DashLine);
    builder.addPolyline(arm, false, color);

    std::vector<DragHandle>& handles = builder.gizmo.handles;
    const Vec2 centre = vortex.centre.at(builder.hour);
    handles.push_back({GizmoBuilder::tr("Vortex centre"),
                       QString("%1, %2").arg(rounded(centre.x, 1000)).arg(rounded(centre.y, 1000)),
                       space.origin, DragHandle::Shape::Square,
                       [=, set = builder.setter("centre", vortex.centre, index)](Vec2 point) {
                           return set(rounded(frame.unmap(point), 1000));
                       }});
    handles.push_back({GizmoBuilder::tr("Vortex radius"), QString::number(rounded(radius, 1000)),
                       space.map({shown, 0}), DragHandle::Shape::Dot,
                       [=, set = builder.setter("radius", vortex.radius, index)](Vec2 point) {
                           return set(rounded(radius + length(space.unmap(point)) - shown, 1000));
                       }});

    // This handle rides on the arm, so the picture under it follows the pointer, turn after turn.
    constexpr double grip = 0.5;
    handles.push_back({GizmoBuilder::tr("Vortex angle"), QString("%1°").arg(rounded(angle)),
                       space.map(direction(armAt(grip, angle)) * grip * shown),
                       DragHandle::Shape::Diamond,
                       [=, set = builder.setter("angle", vortex.angle, index),
                        twist = angle](Vec2 point) mutable {
                           const double lag = angleOf(space.unmap(point)) - armAt(grip, twist);
                           twist -= std::remainder(lag, 360) * 2 / ((1 - grip) * (1 - grip));
                           return set(rounded(twist));
                       }});
}

} // namespace

void buildGizmo(GizmoBuilder& builder, const Sprite& sprite) {
    const Affine frame = shownFrameOf(builder.workspace, sprite);
    builder.addPolyline(cornersOf(frame), true, accentColor());
    for (std::size_t i = 0; i < sprite.effects.size() && frame.area() > 0; ++i)
        if (const auto* vortex = std::get_if<Vortex>(&sprite.effects[i]); vortex && vortex->enabled)
            buildVortexGizmo(builder, *vortex, i, frame);
}

} // namespace duskline::editor

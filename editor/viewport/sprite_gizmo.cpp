#include "editor/style/icons.h"
#include "editor/viewport/gizmo_builder.h"

namespace duskline::editor {

namespace {

void buildVortexGizmo(GizmoBuilder& builder, const Vortex& vortex, std::size_t index,
                      const Affine& frame) {
    const Vec2 aspect = vortexAspect(vortex, frame);
    const Vec2 centre = vortex.centre.at(builder.hour);
    // The space in which the twist is a circle about the origin.
    const Affine space{frame.map(centre), frame.xAxis / aspect.x, frame.yAxis / aspect.y};
    const double radius = vortex.radius.at(builder.hour);
    const double shortAxis = std::min(length(space.xAxis), length(space.yAxis));
    const double shown = std::max(radius, 40 * builder.pixel / shortAxis);

    Ring rim;
    for (int degrees = 0; degrees < 360; degrees += 4)
        rim.push_back(space.map(direction(degrees) * radius));
    builder.addOutline({rim}, true, twistColor(), Qt::DashLine);
    builder.gizmo.handles.push_back(
        {GizmoBuilder::tr("Vortex centre"),
         QString("%1, %2").arg(rounded(centre.x, 1000)).arg(rounded(centre.y, 1000)), space.origin,
         DragHandle::Shape::Square,
         [=, set = builder.setter("centre", vortex.centre, index)](Vec2 point) {
             return set(rounded(frame.unmap(point), 1000));
         }});
    builder.gizmo.handles.push_back(
        {GizmoBuilder::tr("Vortex radius"), QString::number(rounded(radius, 1000)),
         space.map({shown, 0}), DragHandle::Shape::Dot,
         [=, set = builder.setter("radius", vortex.radius, index)](Vec2 point) {
             return set(rounded(radius + length(space.unmap(point)) - shown, 1000));
         }});
    builder.addTwistHandle(vortex, index, space, shown);
}

} // namespace

void buildGizmo(GizmoBuilder& builder, const Sprite& sprite) {
    const Affine frame = shownFrameOf(builder.workspace, sprite);
    const auto corners = cornersOf(frame);
    builder.addOutline({Ring(corners.begin(), corners.end())}, true, accentColor());
    if (frame.area() == 0)
        return;
    for (std::size_t i = 0; i < sprite.effects.size(); ++i)
        if (const auto* vortex = std::get_if<Vortex>(&sprite.effects[i]); vortex && vortex->enabled)
            buildVortexGizmo(builder, *vortex, i, frame);

    const Picture* picture = builder.workspace.pictureOf(sprite);
    if (picture == nullptr || sprite.outline.empty())
        return;
    const Rings outline = outlineOf(sprite, picture->size(), builder.hour);
    builder.addOutline(outline, true, Qt::white);
    // Until there is room between them, handles would only get in the way of moving the sprite.
    const Vec2 size = boundsOf(outline).size();
    if (2 * (size.x + size.y) > 20 * builder.pixel * double(pointCount(outline)))
        builder.addPointHandles(
            "shadow.outline", sprite.outline, true,
            {frame.origin, frame.xAxis / picture->size().x, frame.yAxis / picture->size().y});
    else
        builder.gizmo.captions.emplace_back(
            Vec2{boundsOf(outline).centre().x, boundsOf(corners).max.y + 12 * builder.pixel},
            GizmoBuilder::tr("Zoom in to edit the outline"));
}

} // namespace duskline::editor

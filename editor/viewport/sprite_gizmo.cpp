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

// The opposite corner, or side, stays where it is.
void addSizeHandles(GizmoBuilder& builder, const Sprite& sprite, const Affine& frame) {
    const double shortSide = std::min(length(frame.xAxis), length(frame.yAxis)) / builder.pixel;
    const Vec2 scale = sprite.scale.at(builder.hour);
    const Vec2 position = sprite.position.at(builder.hour);
    const QString value = QString("%1 × %2").arg(scale.x).arg(scale.y);
    const std::array<Vec2, 4> corners = cornersOf(frame);
    // On a small sprite, handles would leave nothing to move it by.
    for (std::size_t i = 0; i < corners.size() && shortSide > 24; ++i) {
        builder.addScaleHandle(corners[i], corners[(i + 2) % 4], value);
        if (shortSide < 60)
            continue;
        const Vec2 middle = (corners[i] + corners[(i + 1) % 4]) / 2;
        const Vec2 fixed = (corners[(i + 2) % 4] + corners[(i + 3) % 4]) / 2;
        const Vec2 arm = middle - fixed;
        builder.gizmo.handles.push_back(
            {GizmoBuilder::tr("Scale"), value, middle, DragHandle::Shape::Speck,
             [=, resize = builder.setter("scale", sprite.scale),
              move = builder.setter("position", sprite.position)](Vec2 point) {
                 const double factor = std::max(dot(point - fixed, arm) / dot(arm, arm), 0.02);
                 const Vec2 step =
                     arm * (dot(position - fixed, arm) / dot(arm, arm) * (factor - 1));
                 return Edits{
                     resize(rounded(scale * (i % 2 == 0 ? Vec2{1, factor} : Vec2{factor, 1}), 1000))
                         .front(),
                     move(rounded(position + step, 1000)).front()};
             }});
    }
    const Vec2 up = direction(sprite.rotation.at(builder.hour) - 90);
    const double top = std::max(dot(corners[0] - position, up), dot(corners[2] - position, up));
    builder.addAngleHandle(GizmoBuilder::tr("Rotation"), "rotation", sprite.rotation, position,
                           top + 22 * builder.pixel, -90);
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
    if (sprite.outline.empty())
        addSizeHandles(builder, sprite, frame);
    else // Its corners may be points of the outline.
        builder.addFrameHandles(boundsOf(corners));

    if (builder.workspace.pictureOf(sprite) == nullptr || sprite.outline.empty())
        return;
    const Vec2 imageSize = builder.workspace.document.assets().sizeOf(sprite);
    const Affine still = frameOf(sprite, imageSize, builder.hour);
    const Rings outline = outlineOf(sprite, imageSize, builder.hour);
    builder.addOutline(outline, true, Qt::white);
    // Until there is room between them, handles would only get in the way of moving the sprite.
    const Vec2 size = boundsOf(outline).size();
    if (2 * (size.x + size.y) > 20 * builder.pixel * double(pointCount(outline)))
        builder.addPointHandles(
            "shadow.outline", sprite.outline, true,
            {still.origin, still.xAxis / imageSize.x, still.yAxis / imageSize.y});
    else
        builder.gizmo.captions.emplace_back(
            Vec2{boundsOf(outline).centre().x, boundsOf(corners).max.y + 12 * builder.pixel},
            GizmoBuilder::tr("Zoom in to edit the outline"));
}

} // namespace duskline::editor

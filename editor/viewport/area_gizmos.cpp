#include "editor/style/icons.h"
#include "editor/viewport/gizmo_builder.h"

namespace duskline::editor {

namespace {

// The opposite corner stays where it is.
void addBoxHandles(GizmoBuilder& builder, const Occluder& box, const Affine& frame) {
    const Vec2 size = box.size.at(builder.hour);
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        const Vec2 fixed = side * size / -2;
        builder.gizmo.handles.push_back(
            {GizmoBuilder::tr("Size"), QString("%1 × %2").arg(size.x).arg(size.y),
             frame.map(side * size / 2), DragHandle::Shape::Square,
             [=, resize = builder.setter("size", box.size),
              move = builder.setter("position", box.position)](Vec2 point) {
                 const Vec2 span = rounded(frame.unmap(point) - fixed);
                 return Edits{resize({std::abs(span.x), std::abs(span.y)}).front(),
                              move(rounded(frame.map(fixed + span / 2), 100)).front()};
             }});
    }
    builder.addAngleHandle(GizmoBuilder::tr("Rotation"), "rotation", box.rotation, frame.origin,
                           size.y / 2 + 22 * builder.pixel, -90);
}

void addShapeHandles(GizmoBuilder& builder, const Rings& points, bool closed, const Affine& frame) {
    builder.addPointHandles("points", points, closed, frame);
    if (pointCount(points) > 0)
        builder.addFrameHandles(boundsOf(transformed(points, frame)));
}

} // namespace

void buildGizmo(GizmoBuilder& builder, const Occluder& occluder) {
    if (occluder.borrowsShape())
        return;
    const bool closed = occluder.shape != OccluderShape::Wall;
    const Affine frame = frameOf(occluder, builder.hour);
    builder.addOutline(outlineOf(occluder, builder.hour), closed, accentColor());
    if (occluder.shape == OccluderShape::Box)
        addBoxHandles(builder, occluder, frame);
    else if (occluder.shape == OccluderShape::Circle)
        builder.addLengthHandle(GizmoBuilder::tr("Radius"), "radius", occluder.radius, frame.origin,
                                0);
    else
        addShapeHandles(builder, occluder.points, closed, frame);
}

void buildGizmo(GizmoBuilder& builder, const Zone& zone) {
    const Rings outline = outlineOf(zone, builder.hour);
    builder.addOutline(outline, true, accentColor());
    addShapeHandles(builder, zone.points, true, frameOf(zone, builder.hour));
    if (pointCount(outline) < 3)
        return;
    // The soft edge's handle stands off the first side, a quarter of the way along.
    const Ring& ring = outline.front();
    const Vec2 side = ring[1 % ring.size()] - ring[0];
    const Vec2 foot = ring[0] + side / 4;
    const double outward = angleOf(side) + (signedArea(ring) > 0 ? -90 : 90);
    builder.addLengthHandle(GizmoBuilder::tr("Soft edge"), "feather", zone.feather, foot, outward);
    builder.addOutline({{foot, builder.gizmo.handles.back().position}}, false, accentColor(),
                       Qt::DotLine);
}

void buildGizmo(GizmoBuilder& builder, const Water& water) {
    if (water.art.active)
        return;
    const Affine frame{water.position.at(builder.hour)};
    builder.addOutline(transformed(water.points, frame), true, accentColor());
    addShapeHandles(builder, water.points, true, frame);
}

void buildGizmo(GizmoBuilder& builder, const Tiles& tiles) {
    if (tiles.grid)
        builder.addOutline(
            transformed({ringOf(tiles.grid->bounds())}, frameOf(tiles, builder.hour)), true,
            accentColor());
}

void buildGizmo(GizmoBuilder& builder, const Marker& marker) {
    const bool closed = marker.shape != MarkerShape::Line;
    builder.addOutline(outlineOf(marker, builder.hour), closed, accentColor());
    if (marker.hasPoints())
        addShapeHandles(builder, marker.points, closed, frameOf(marker, builder.hour));
}

void buildGizmo(GizmoBuilder& builder, const BlackHole& hole) {
    const Vec2 centre = hole.position.at(builder.hour);
    const double radius = hole.radius.at(builder.hour);
    builder.addCircle(centre, radius, twistColor(), Qt::DashLine);
    builder.addLengthHandle(GizmoBuilder::tr("Radius"), "radius", hole.radius, centre, 0);
    builder.addLengthHandle(GizmoBuilder::tr("Core"), "core", hole.core, centre, -90);
    builder.addTwistHandle(hole, std::nullopt, {centre}, std::max(radius, 70 * builder.pixel));
}

} // namespace duskline::editor

#include "editor/style/icons.h"
#include "editor/viewport/gizmo_builder.h"
#include "scene/sky_light.h"

namespace duskline::editor {

namespace {

void appendArc(Ring& ring, Vec2 centre, double radius, double from, double to) {
    const int steps = 2 + int((to - from) / 3);
    for (int i = 0; i <= steps; ++i)
        ring.push_back(centre + direction(std::lerp(from, to, double(i) / steps)) * radius);
}

void buildSpot(GizmoBuilder& builder, const Light& light, Vec2 centre, double innerRadius,
               double reach) {
    const double axis = light.rotation.at(builder.hour);
    const auto addCone = [&](double radius, double whole, Qt::PenStyle style) {
        Ring cone{centre};
        appendArc(cone, centre, radius, axis - whole / 2, axis + whole / 2);
        builder.addOutline({cone}, true, accentColor(), style);
    };
    addCone(reach, light.outerCone.at(builder.hour), Qt::DashLine);
    addCone(reach, light.innerCone.at(builder.hour), Qt::DotLine);
    addCone(innerRadius, light.outerCone.at(builder.hour), Qt::SolidLine);
    builder.addLengthHandle(GizmoBuilder::tr("Inner radius"), "glare", light.innerRadius, centre,
                            axis);
    builder.addLengthHandle(GizmoBuilder::tr("Fade"), "fade", light.fade, centre, axis,
                            innerRadius);
    builder.addAngleHandle(GizmoBuilder::tr("Rotation"), "rotation", light.rotation, centre,
                           reach + 24 * builder.pixel);
    builder.addAngleHandle(GizmoBuilder::tr("Outer cone"), "outer_cone", light.outerCone, centre,
                           reach, axis, 0.5);
    builder.addAngleHandle(GizmoBuilder::tr("Inner cone"), "inner_cone", light.innerCone, centre,
                           reach * 0.75, axis, -0.5);
}

void buildLine(GizmoBuilder& builder, const Light& light, Vec2 centre, double innerRadius,
               double reach) {
    const double axis = light.rotation.at(builder.hour);
    const double halfLength = light.length.at(builder.hour) / 2;
    const Vec2 half = direction(axis) * halfLength;
    for (const auto& [radius, style] :
         {std::pair(innerRadius, Qt::SolidLine), {reach, Qt::DashLine}}) {
        Ring capsule;
        appendArc(capsule, centre + half, radius, axis - 90, axis + 90);
        appendArc(capsule, centre - half, radius, axis + 90, axis + 270);
        builder.addOutline({capsule}, true, accentColor(), style);
    }
    builder.addOutline({{centre - half, centre + half}}, false, accentColor());
    builder.addLengthHandle(GizmoBuilder::tr("Inner radius"), "glare", light.innerRadius, centre,
                            axis - 90);
    builder.addLengthHandle(GizmoBuilder::tr("Fade"), "fade", light.fade, centre, axis + 90,
                            innerRadius);
    builder.addLengthHandle(GizmoBuilder::tr("Length"), "length", light.length, centre, axis + 180,
                            0, 0.5);
    builder.addAngleHandle(GizmoBuilder::tr("Rotation"), "rotation", light.rotation, centre,
                           halfLength);
}

void buildPolygon(GizmoBuilder& builder, const Light& light, Vec2 centre, double innerRadius) {
    const Rings& points = light.points;
    if (pointCount(points) == 0)
        return;
    const Affine frame = Affine::turning(light.rotation.at(builder.hour), centre);
    builder.addOutline(transformed(points, frame), true, accentColor());
    builder.addPointHandles("points", points, true, frame);
    const Rect box = boundsOf(transformed(points, frame));
    builder.addLengthHandle(GizmoBuilder::tr("Fade"), "fade", light.fade,
                            {box.max.x, box.centre().y}, 0, innerRadius);
}

/// How far below the light the ground is, for the copy that is being worked on.
double liftOf(const GizmoBuilder& builder, const Light& light) {
    const Workspace& workspace = builder.workspace;
    const SceneView sceneView = workspace.sceneView();
    const Affine pose = workspace.poseOf(light.id);
    LightState state;
    state.position = pose.map(light.position.at(builder.hour));
    state.height = light.height.at(builder.hour);
    const InstanceAnchor* anchor = nullptr;
    if (light.forEach.active)
        for (const InstanceAnchor& copy :
             workspace.copies.within(sceneView, light.forEach, Rect().moved(pose.origin).grown(1)))
            anchor = &copy;
    placeInDepth(state, sceneView, anchor);
    return state.lift;
}

/// Where things stand, a light's reach lies on the ground under it.
void layOnGround(GizmoBuilder& builder, const Light& light, Vec2 centre) {
    const double lift = liftOf(builder, light);
    const Vec2 foot = centre + Vec2{0, lift};
    const double squash = 1 / groundStretchOf(builder.workspace.document.scene().perspective);
    if (light.shape != LightShape::Polygon)
        builder.gizmo.transform(Affine::scaling({1, squash}, foot).after({centre * -1}));
    builder.addOutline({{centre, foot}}, false, Qt::white, Qt::DotLine);
    if (lift == light.height.at(builder.hour)) // Else a wall holds it.
        builder.addLengthHandle(GizmoBuilder::tr("Height"), "height", light.height, centre, 90);
}

bool hasOccluders(const Scene& scene) {
    return hasDepth(scene.perspective) || std::ranges::any_of(scene.layers, [](const Layer& layer) {
               return std::ranges::any_of(layer.objects, [](const Object& object) {
                   const auto* sprite = std::get_if<Sprite>(&object);
                   return sprite != nullptr ? !sprite->outline.empty()
                                            : std::holds_alternative<Occluder>(object);
               });
           });
}

} // namespace

void buildGizmo(GizmoBuilder& builder, const Light& light) {
    const Vec2 centre = light.position.at(builder.hour);
    const double innerRadius = light.innerRadius.at(builder.hour);
    const double reach = innerRadius + light.fade.at(builder.hour);
    if (light.shape == LightShape::Spot) {
        buildSpot(builder, light, centre, innerRadius, reach);
    } else if (light.shape == LightShape::Line) {
        buildLine(builder, light, centre, innerRadius, reach);
    } else if (light.shape == LightShape::Polygon) {
        buildPolygon(builder, light, centre, innerRadius);
    } else {
        builder.addCircle(centre, innerRadius, accentColor());
        builder.addCircle(centre, reach, accentColor(), Qt::DashLine);
        builder.addLengthHandle(GizmoBuilder::tr("Inner radius"), "glare", light.innerRadius,
                                centre, 180);
        builder.addLengthHandle(GizmoBuilder::tr("Fade"), "fade", light.fade, centre, 0,
                                innerRadius);
        if (!light.cookie.empty())
            builder.addAngleHandle(GizmoBuilder::tr("Rotation"), "rotation", light.rotation, centre,
                                   reach, -90);
    }
    if (hasDepth(builder.workspace.document.scene().perspective))
        layOnGround(builder, light, centre);
    if (light.shadows && hasOccluders(builder.workspace.document.scene())) {
        const double away = light.shape == LightShape::Point ? 0 : light.rotation.at(builder.hour);
        builder.addCircle(centre, light.sourceRadius.at(builder.hour), Qt::white, Qt::DotLine);
        builder.addLengthHandle(GizmoBuilder::tr("Source radius"), "source_radius",
                                light.sourceRadius, centre, away + 135);
        builder.gizmo.handles.back().shape = DragHandle::Shape::Speck;
    }
}

// A sundial in the viewport's corner: the path of a post's shadow through the day, and that shadow
// now. The handle is its tip at noon.
void buildGizmo(GizmoBuilder& builder, const Scene& scene) {
    if (!scene.environment.sun.enabled || !hasOccluders(scene))
        return;
    const View& view = builder.workspace.view;
    const Vec2 post = view.toScene({view.width - 60.0, 60});
    const double radius = 46 * builder.pixel;
    // The rim stands for the horizon, so that even the longest shadow fits.
    const auto tipOf = [=](Vec2 shadow) {
        return post +
               direction(angleOf(shadow)) * (radius * toDegrees(std::atan(length(shadow))) / 90);
    };
    Ring path;
    const double dawn = scene.environment.moments.at("dawn");
    const double dayHours = wrap(scene.environment.moments.at("dusk") - dawn, hoursPerDay);
    for (int step = 1; step < 48; ++step)
        if (const std::optional<SkyLight> sun =
                skyLightAt(scene.environment, dawn + dayHours * step / 48))
            path.push_back(tipOf(sun->shadow));
    builder.addCircle(post, radius, QColor(255, 255, 255, 110));
    builder.gizmo.outlines.back().fill = outsideColor(215);
    builder.addOutline({path}, false, accentColor(), Qt::DotLine);
    if (const std::optional<SkyLight> now = skyLightAt(scene.environment, builder.hour))
        builder.addOutline({{post, tipOf(now->shadow)}}, false, Qt::white);

    const double pointing = scene.environment.sun.direction.at(builder.hour);
    const double elevation = scene.environment.sun.elevation.at(builder.hour);
    builder.gizmo.captions.emplace_back(
        post - Vec2{0, std::copysign(radius * 0.55, direction(pointing).y)},
        GizmoBuilder::tr("Sundial"));
    builder.gizmo.handles.push_back(
        {GizmoBuilder::tr("Noon shadow"),
         GizmoBuilder::tr("%1°, sun %2° high").arg(pointing).arg(elevation),
         post + direction(pointing) * (radius * (1 - elevation / 90)), DragHandle::Shape::Dot,
         [=, turn = builder.setter("sun.direction", scene.environment.sun.direction),
          raise = builder.setter("sun.elevation", scene.environment.sun.elevation)](Vec2 point) {
             return Edits{turn(rounded(angleOf(point - post))).front(),
                          raise(rounded(90 - 90 * length(point - post) / radius)).front()};
         }});
}

} // namespace duskline::editor

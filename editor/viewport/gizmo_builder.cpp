#include "editor/viewport/gizmo_builder.h"

#include "editor/style/icons.h"

namespace duskline::editor {

void GizmoBuilder::addCircle(Vec2 centre, double radius, const QColor& color, Qt::PenStyle style) {
    QPainterPath path;
    path.addEllipse(toQt(centre), radius, radius);
    gizmo.outlines.push_back({path, color, style});
}

void GizmoBuilder::addOutline(const Rings& rings, bool closed, const QColor& color,
                              Qt::PenStyle style) {
    gizmo.outlines.push_back({pathOf(rings, closed), color, style});
}

void GizmoBuilder::addLengthHandle(const QString& label, const std::string& key,
                                   const Animated<double>& length, Vec2 centre, double degrees,
                                   double start, double share) {
    // A short length's handle stands off, so that the object's icon can still be grabbed.
    constexpr double leastPixels = 22;
    const double value = length.at(hour);
    const double shown = std::max(start + share * value, leastPixels * pixel);
    gizmo.handles.push_back(
        {label, tr("%1 px").arg(rounded(value, 10)), centre + direction(degrees) * shown,
         DragHandle::Shape::Dot, [=, set = setter(key, length)](Vec2 point) {
             return set(rounded(value + (duskline::length(point - centre) - shown) / share));
         }});
}

void GizmoBuilder::addAngleHandle(const QString& label, const std::string& key,
                                  const Animated<double>& angle, Vec2 centre, double distance,
                                  double start, double share) {
    const double value = angle.at(hour);
    const double shown = start + share * value;
    gizmo.handles.push_back(
        {label,
         QString("%1°").arg(rounded(value)),
         centre + direction(shown) * std::max(distance, 40 * pixel),
         DragHandle::Shape::Diamond,
         [=, set = setter(key, angle)](Vec2 point) {
             return set(
                 rounded(value + std::remainder(angleOf(point - centre) - shown, 360) / share));
         },
         {},
         centre});
}

void GizmoBuilder::addPointHandles(const std::string& key, const Rings& rings, bool closed,
                                   const Affine& frame) {
    const auto start = std::make_shared<const Rings>(rings);
    const auto changed = [start, key, address = Address{id}](auto change) {
        Rings edited = *start;
        change(edited);
        return Edits{SetValue{address, key, edited}};
    };
    const std::size_t fewest = closed ? 3 : 2;
    for (std::size_t r = 0; r < rings.size(); ++r) {
        const Ring& ring = rings[r];
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const auto at = std::ptrdiff_t(i);
            gizmo.handles.push_back(
                {tr("Point"), tr("(double-click removes it)"), frame.map(ring[i]),
                 DragHandle::Shape::Square,
                 [=](Vec2 point) {
                     return changed([&](Rings& all) { all[r][i] = rounded(frame.unmap(point)); });
                 },
                 [=] {
                     return changed([&](Rings& all) {
                         if (all[r].size() > fewest)
                             all[r].erase(all[r].begin() + at);
                         else if (all.size() > 1)
                             all.erase(all.begin() + std::ptrdiff_t(r));
                     });
                 }});
            const Vec2 next = ring[(i + 1) % ring.size()];
            const bool hasRoom = length(frame.map(next) - frame.map(ring[i])) > 36 * pixel;
            if (hasRoom && (closed || i + 1 < ring.size()) &&
                pointCount(rings) < limits::pointsPerShape)
                gizmo.handles.push_back(
                    {tr("Point"), tr("(drag to add one)"), frame.map((ring[i] + next) / 2),
                     DragHandle::Shape::Speck, [=](Vec2 point) {
                         return changed([&](Rings& all) {
                             all[r].insert(all[r].begin() + at + 1, rounded(frame.unmap(point)));
                         });
                     }});
        }
    }
}

void GizmoBuilder::addTwistHandle(const Swirl& swirl, std::optional<std::size_t> effect,
                                  const Affine& space, double radius) {
    const double angle = swirl.angle.at(hour);
    // The arm shows where a line of the picture, drawn from the centre to the left, ends up.
    const auto armAt = [](double share, double twist) {
        return 180 - (1 - share) * (1 - share) * twist / 2;
    };
    constexpr int steps = 96;
    Ring arm;
    for (int i = 0; i <= steps; ++i)
        arm.push_back(space.map(direction(armAt(double(i) / steps, angle)) * (radius * i / steps)));
    addOutline({arm}, false, twistColor());

    // The handle rides on the arm, so the picture under it follows the pointer, turn after turn.
    constexpr double grip = 0.5;
    gizmo.handles.push_back(
        {tr("Twist angle"), QString("%1°").arg(rounded(angle)),
         space.map(direction(armAt(grip, angle)) * grip * radius), DragHandle::Shape::Diamond,
         [=, set = setter("angle", swirl.angle, effect), twist = angle](Vec2 point) mutable {
             const double lag = angleOf(space.unmap(point)) - armAt(grip, twist);
             twist -= std::remainder(lag, 360) * 2 / ((1 - grip) * (1 - grip));
             return set(rounded(twist));
         }});
}

} // namespace duskline::editor

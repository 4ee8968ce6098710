#include "exchange/import/tiled/shapes.h"

#include "exchange/import/common/grid_builder.h"
#include "exchange/messages.h"
#include "scene/placement.h"

namespace duskline::tiled {

namespace {

Ring capsuleIn(Vec2 size) {
    const double diameter = std::min(size.x, size.y);
    Ring ring = ellipseIn({{}, {diameter, diameter}});
    for (Vec2& point : ring)
        point = point + Vec2{point.x > diameter / 2 ? size.x - diameter : 0,
                             point.y > diameter / 2 ? size.y - diameter : 0};
    return ring;
}

} // namespace

Marker markerOf(const Instance& object, const Projection& projection) {
    constexpr std::array keys{"polygon", "polyline", "ellipse", "point", "capsule", "text"};
    const bool hasOwnShape =
        std::ranges::any_of(keys, [&](const char* key) { return object.own.has(key); });
    const Element& shape = hasOwnShape ? object.own : object.base.value_or(object.own);
    const Vec2 size = object.size();

    Marker marker;
    marker.rotation = object.rotation();
    if (shape.has("polygon") || shape.has("polyline")) {
        marker.shape = shape.has("polygon") ? MarkerShape::Polygon : MarkerShape::Line;
        Ring ring;
        for (const Element& point : shape.list(shape.has("polygon") ? "polygon" : "polyline"))
            ring.push_back(point.point("x", "y"));
        if (ring.size() > limits::pointsPerShape)
            shape.fail(msg::shapeTooLarge(std::to_string(limits::pointsPerShape)));
        if (!ring.empty())
            marker.points = {ring};
    } else if (shape.flag("capsule") && size.x > 0 && size.y > 0) {
        marker.shape = MarkerShape::Polygon;
        marker.points = {capsuleIn(size)};
    } else if (!shape.flag("point") && size != Vec2()) {
        marker.shape = shape.flag("ellipse") ? MarkerShape::Ellipse : MarkerShape::Box;
        marker.size = Vec2{std::abs(size.x), std::abs(size.y)};
        marker.origin = Vec2{size.x < 0 ? 1.0 : 0.0, size.y < 0 ? 1.0 : 0.0};
    }

    // Shapes lie on the slanted ground, but turn on the screen. Text stands upright.
    const Affine space = projection.objectSpace();
    if (projection.isSlanted() && !shape.has("text") && marker.shape != MarkerShape::Point) {
        Marker flat = marker;
        flat.rotation = 0.0;
        marker.points = transformed(outlineOf(flat, 0), {{}, space.xAxis, space.yAxis});
        marker.shape = marker.hasSize() ? MarkerShape::Polygon : marker.shape;
    }
    for (Ring& ring : marker.points)
        for (Vec2& point : ring)
            point = tidy(point);
    marker.position = tidy(space.map(object.own.point("x", "y")));
    return marker;
}

} // namespace duskline::tiled

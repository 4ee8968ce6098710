#include "frame/occluders/shadow_source.h"

namespace duskline {

namespace {

constexpr double seam = OccluderField::seam;

Rect around(Vec2 point, double reach) {
    return Rect{point, point}.grown(reach);
}

/// Whether an occluder is a piece of something larger: it meets another at a corner or, across a
/// line light, it fills a gap as a door does.
bool isPartOfAWall(const OccluderField& field, std::size_t index, const LightState& light) {
    constexpr double widestChink = 4;
    const OccluderInstance& instance = field.instances()[index];
    const Rect& bounds = field.traits(index).bounds;
    bool touches = false;
    std::array<bool, 2> hasJamb{};
    field.forEachEdgeNear(bounds.grown(widestChink), [&](std::size_t nearby) {
        const Edge& edge = field.edges()[nearby];
        const OccluderInstance& other = field.instances()[edge.instance];
        if (edge.instance == index || other.height < light.height)
            return;
        const auto note = [&](Vec2 point, double gap) {
            touches = touches || (gap <= seam && other.closed);
            if (gap <= widestChink)
                hasJamb[cross(light.axis, point - light.position) > 0 ? 1 : 0] = true;
        };
        for (const Vec2 end : {edge.from, edge.to})
            note(end,
                 field.isInside(end, index) ? 0 : distanceToOutline(instance.outline, true, end));
        for (const Ring& ring : instance.outline)
            for (const Vec2 corner : ring)
                note(corner, edge.distanceTo(corner));
    });
    return touches || (light.halfLength > 0 && hasJamb[0] && hasJamb[1]);
}

bool carries(const OccluderField& field, std::size_t index, const LightState& light) {
    constexpr double smallThing = 24;
    const OccluderInstance& instance = field.instances()[index];
    const Vec2 half = light.axis * light.halfLength;
    const Vec2 held = nearestOnSegment(field.traits(index).bounds.centre(), light.position - half,
                                       light.position + half);
    if (field.traits(index).touchesAnother || !field.isInside(held, index))
        return false;
    const double reach = std::clamp(3 * distanceToOutline(instance.outline, true, held), smallThing,
                                    ShadowSource::surroundings - 4);
    return std::ranges::all_of(instance.outline,
                               [&](const Ring& ring) {
                                   return std::ranges::all_of(ring, [&](Vec2 corner) {
                                       return length(corner - held) <= reach;
                                   });
                               }) &&
           !isPartOfAWall(field, index, light);
}

/// Calls visit(edge) for each edge near an area that is in the light's way.
template <class Visitor>
void forEachObstacle(const OccluderField& field, const LightState& light,
                     const ShadowSource& source, const Rect& area, Visitor visit) {
    field.forEachEdgeNear(area, [&](std::size_t index) {
        const Edge& edge = field.edges()[index];
        if (field.instances()[edge.instance].height >= light.height &&
            !source.isCarriedBy(edge.instance))
            visit(edge);
    });
}

void leaveWall(const OccluderField& field, const LightState& light, bool isInside,
               ShadowSource& source) {
    constexpr double deepestMount = 64;
    double reach = isInside ? deepestMount : seam;
    forEachObstacle(field, light, source, around(light.position, reach), [&](const Edge& edge) {
        const Vec2 exit = nearestOnSegment(light.position, edge.from, edge.to);
        const Vec2 out = edge.outward();
        // From inside, the way is through a face; from next to one, away from it. In the very
        // middle of a wall it shines down the screen, at the viewer.
        const double side = dot(exit - light.position, out) * (isInside ? 1 : -1);
        const double distance = length(exit - light.position) - 0.01 * out.y;
        if (distance < reach && side >= -1e-9 &&
            (!isInside || field.instances()[edge.instance].closed)) {
            reach = distance;
            source.centre = exit + out * std::clamp(light.sourceRadius, 0.5, 4.0);
        }
    });
}

void stopAtWalls(const OccluderField& field, const LightState& light, ShadowSource& source) {
    double back = -light.halfLength;
    double ahead = light.halfLength;
    forEachObstacle(field, light, source, around(source.centre, light.halfLength + 1),
                    [&](const Edge& edge) {
                        const std::optional<double> met = edge.crossing(source.centre, light.axis);
                        if (met && *met > 0)
                            ahead = std::min(ahead, std::max(*met - 0.5, 0.0));
                        else if (met)
                            back = std::max(back, std::min(*met + 0.5, 0.0));
                    });
    source.centre = source.centre + light.axis * ((back + ahead) / 2);
    source.halfLength = (ahead - back) / 2;
}

} // namespace

void ShadowSource::find(const LightState& light, const OccluderField& field) {
    centre = light.position;
    radius = light.sourceRadius;
    halfLength = 0;
    holders.clear();
    bool isInWall = false;
    field.forEachInstanceNear(around(light.position, light.halfLength), [&](std::size_t index) {
        if (field.instances()[index].height < light.height)
            return;
        if (carries(field, index, light))
            holders.push_back(index);
        else
            isInWall = isInWall || field.isInside(light.position, index);
    });
    leaveWall(field, light, isInWall, *this);
    if (light.halfLength > 0)
        stopAtWalls(field, light, *this);

    const Vec2 half = light.axis * halfLength;
    const Edge body{centre - half, centre + half};
    forEachObstacle(field, light, *this, body.bounds().grown(radius), [&](const Edge& edge) {
        radius = std::min({radius, edge.distanceTo(body.from), edge.distanceTo(body.to),
                           body.distanceTo(edge.from), body.distanceTo(edge.to)});
    });
}

} // namespace duskline

#pragma once

#include "frame/occluders/occluder_field.h"
#include "scene/model.h"

// Where daylight may come into the levels of a side view from outside.
namespace duskline {

/// The y and the light depth of the highest solid that crosses an upright line within an area.
std::optional<std::pair<double, double>> groundAt(double x, const Rect& area,
                                                  std::span<const OccluderInstance> solids);

struct Room {
    Rect bounds;
    OpenEdges open;

    bool operator==(const Room&) const = default;
};

struct OuterWall {
    Vec2 from;
    Vec2 to;
    double lightDepth = 0;
};

/// Walls along the parts of the rooms' edges that no other room touches. An open side is walled
/// only below its ground, and not at the sides of `whole`, where that ground goes on. `withShut`
/// adds the edges that are not open at all.
void findOuterWalls(std::span<const Room> rooms, const Rect& whole,
                    std::span<const OccluderInstance> solids, bool withShut,
                    std::vector<OuterWall>& walls);

} // namespace duskline

#pragma once

#include "frame/occluders/occluder_field.h"

namespace duskline {

struct Frame;

/// Finds the doors and windows of roofed zones: short gaps in the walls that run along an outline.
/// Where there are no such walls, the outline itself keeps the sun out.
class OpeningFinder {
public:
    /// Where the walls that matter stand. Nothing if no zone in view lets daylight in.
    static std::optional<Rect> wallAreaOf(const Frame& frame, double widest);
    /// Fills the frame's openings, once it has those walls.
    void find(Frame& frame, double widest);

private:
    using Stretch = std::pair<double, double>; ///< Of a ring's length.

    void findWalled(const Ring& ring);
    [[nodiscard]] bool isWall(Vec2 point) const;
    void addOpenings(Frame& frame, std::size_t zone, const Ring& ring, Stretch gap) const;

    Reused<OccluderInstance> instances_;
    OccluderField walls_;
    std::vector<Stretch> walled_;
};

} // namespace duskline

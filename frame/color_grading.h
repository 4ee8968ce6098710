#pragma once

#include "frame/nearby_objects.h"

namespace duskline {

/// A colour table's picture, and how far it grades.
struct GradeStep {
    const Picture* table = nullptr;
    double strength = 0;

    bool operator==(const GradeStep&) const = default;
};

/// The scene's tables, and then those of the zones that `eye` is in or near.
void findGradeSteps(const NearbyObjects& nearby, const Instant& now, Vec2 eye,
                    std::vector<GradeStep>& steps);

/// One strip, laid out as neutralTable(), that does what they do in turn.
Image composedTable(std::span<const GradeStep> steps);

} // namespace duskline

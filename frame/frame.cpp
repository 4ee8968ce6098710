#include "frame/frame.h"

namespace duskline {

Shading Frame::shadingOf(const LightingGroup& group) const {
    Shading own = group.lit ? shading : shading.withoutSky();
    if (!group.graded)
        own.grade = own.zoneGrade = {};
    return own;
}

} // namespace duskline

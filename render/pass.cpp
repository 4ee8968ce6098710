#include "render/pass.h"

#include <cassert>

namespace duskline {

Lighting PassContext::lightingOf(std::size_t group) const {
    assert(group < resources.lightMaps.size());
    const LightingGroup& layers = frame.groups[group];
    return {frame.shadingOf(layers),
            resources.lightMaps[group].lights,
            resources.lightMaps[group].darks,
            layers.lit ? resources.zones : nullptr,
            layers.shadowed ? resources.sunShadows : nullptr,
            layers.graded ? resources.zones : nullptr,
            resources.lightMaps[group].dye,
            resources.hasSunColors};
}

} // namespace duskline

#pragma once

#include "scene/model/common.h"

namespace duskline {

struct EffectBase : Fields, Schedule {
    bool enabled = true;

    bool operator==(const EffectBase&) const = default;
};

struct Vortex : EffectBase, Swirl {
    Animated<double> radius = 1.0;
    Animated<Vec2> centre = Vec2{0.5, 0.5};
    bool round = false;

    bool operator==(const Vortex&) const = default;
};

/// Begins the name of an effect that comes with Duskline, where a path would stand.
constexpr std::string_view builtInPrefix = "duskline:";

struct CustomEffect : EffectBase {
    std::string source; ///< The absolute path of its manifest, or a built-in name.
    Parameters parameters;

    bool operator==(const CustomEffect&) const = default;
};

/// An effect of a type that this version does not know: kept, reported and not drawn.
struct ForeignEffect : Fields {
    std::string type;

    bool operator==(const ForeignEffect&) const = default;
};

using Effect = std::variant<Vortex, CustomEffect, ForeignEffect>;

} // namespace duskline

#pragma once

#include "frame/occluders/occluder_field.h"
#include "frame/state/environment_state.h"

namespace duskline {

/// Finds the shadows of the sun or the moon at a point, where all lies flat.
class SunRays {
public:
    /// The occluder whose sharp shadow falls there.
    std::optional<std::size_t> blockerAt(const SunShadows& sun, const OccluderField& field,
                                         Vec2 point);
    /// How deep in the blurred shadow it lies, from 0 to 1.
    double shadeAt(const SunShadows& sun, const OccluderField& field, Vec2 point);

private:
    using Spiral = std::array<Vec2, 96>;

    /// Points that follow a Gaussian blur of deviation 1.
    static Spiral makeSpiral();
    /// Lists what can shade any place within `reach` of a point.
    void gather(const SunShadows& sun, const OccluderField& field, Vec2 point, double reach);
    [[nodiscard]] std::optional<std::size_t> roofAt(const SunShadows& sun,
                                                    const OccluderField& field, Vec2 point) const;
    [[nodiscard]] std::optional<std::size_t> blockerOver(std::optional<std::size_t> roof,
                                                         const SunShadows& sun,
                                                         const OccluderField& field,
                                                         Vec2 point) const;

    const Spiral spiral_ = makeSpiral();
    std::vector<std::size_t> instances_;
    std::vector<const Edge*> edges_;
};

} // namespace duskline

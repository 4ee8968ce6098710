#pragma once

#include "frame/side/terrain.h"

namespace duskline {

/// The sides of the ground whose shadows from the sun or the moon show in an area of a side view.
class SunCasters {
public:
    /// In sun space, where x runs across the rays and y along them.
    struct Caster {
        Vec2 left{};
        Vec2 right{};
        double lightDepth = 0; ///< 0 where the rays come out of a solid.
        Color stops{};         ///< The share of each channel. Its alpha is 0 for glass.
        double end = 0;        ///< Beyond this y, it adds nothing to the others' shadows.
        Id owner = sceneId;
    };
    struct Shade {
        Color color{0, 0, 0};
        std::optional<Id> blocker{};
    };

    /// `pixel` is the size of one, in scene units.
    void find(const Terrain& terrain, const Rect& area, Vec2 rays, double softness, double pixel);

    [[nodiscard]] std::span<const Caster> all() const { return casters_; }
    /// From sun space to the scene.
    [[nodiscard]] const Affine& space() const { return space_; }
    /// Round the area, in sun space.
    [[nodiscard]] const Rect& box() const { return box_; }
    [[nodiscard]] double softness() const { return softness_; }
    [[nodiscard]] double pixel() const { return pixel_; }
    /// How far beside a caster its penumbra can reach.
    [[nodiscard]] double widthBehind(double distance) const;
    [[nodiscard]] Shade shadeAt(Vec2 point) const;

private:
    void add(Vec2 from, Vec2 to, Caster caster);
    /// Calls visit(depth of the first way out of a solid, the caster's own) for each ray near it.
    template <class Visitor>
    void forEachRayNear(const Caster& caster, double slack, Visitor visit);

    Affine space_;
    Rect box_;
    Rect strip_; ///< What lies across the box or its penumbra.
    double softness_ = 0;
    double pixel_ = 1;
    double step_ = 1; ///< Between two rays.
    std::vector<Caster> casters_;
    std::vector<double> exits_; ///< For each ray across the strip.
};

} // namespace duskline

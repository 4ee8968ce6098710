#pragma once

#include "base/box_grid.h"
#include "frame/assets/assets.h"

namespace duskline {

/// What an object is to a frame. A sprite may be two of these.
enum class Role : std::uint8_t {
    Art = 1,
    Light = 2,
    Caster = 4,
    Zone = 8,
    Hole = 16,
    Map = 32,
    Look = 64
};

/// Finds the objects that can matter to an area at any hour, without looking at the rest.
class ObjectIndex {
public:
    /// Call for each object that has been added, moved, changed, or put in another's place.
    void update(const Scene& scene, const Assets& assets, std::size_t layer, std::size_t object);
    void rebuild(const Scene& scene, const Assets& assets, std::size_t layer);

    /// A game has changed it, and so is likely to again. A rebuild forgets that.
    void markDynamic(std::size_t layer, std::size_t object, bool isDynamic) {
        dynamic_[layer][object] = isDynamic;
    }
    [[nodiscard]] bool isDynamic(std::size_t layer, std::size_t object) const {
        return dynamic_[layer][object];
    }

    /// Replaces `found` with their places in the layer, back to front. The area is the layer's own,
    /// before parallax.
    void find(std::size_t layer, Role role, const Rect& area,
              std::vector<std::uint32_t>& found) const;
    /// No less than the height of any caster that has one.
    [[nodiscard]] double tallest() const { return tallest_; }
    /// The same for sprites that stand.
    [[nodiscard]] double tallestStanding() const { return tallestStanding_; }

private:
    Rect reachOf(const Sprite& sprite, const Scene& scene, const Assets& assets);

    std::vector<BoxGrid> layers_;
    std::vector<std::vector<bool>> dynamic_;
    double tallest_ = 0;
    double tallestStanding_ = 0;
    Rings outline_;
};

} // namespace duskline

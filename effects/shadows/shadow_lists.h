#pragma once

#include "base/view.h"
#include "frame/occluders/shadow_source.h"
#include "render/gl/objects.h"

namespace duskline {

/// A point in a map's texels. It is rounded so that the shaders' differences are exact, and so come
/// out the same wherever the map has scrolled to.
inline Vec2 texelPlaceOf(Vec2 point, const View& map) {
    // Fine in the scene too, or a light could be rounded through the wall that it hangs on.
    const double steps = std::ldexp(1024, -std::min(std::ilogb(map.zoom), 0));
    const Vec2 place = map.toPixels(point) * steps + Vec2{0.5001, 0.5001};
    return Vec2{std::floor(place.x), std::floor(place.y)} / steps;
}

/// For each light, the edges that can shade each slice of the circle round it, nearest first.
/// shaders/shadow.glsl reads this, and so tests a pixel against an edge or two, exactly.
class ShadowLists {
public:
    static constexpr std::size_t unshaded = 3; ///< The one slice of lights that meet no edge.

    /// What a light needs to find its lists. Lengths are in map texels.
    struct Fan {
        Vec2 hub; ///< Where its shadows start.
        double sourceRadius = 0;
        double halfLength = 0;
        std::size_t firstSlice = unshaded;
        std::size_t sliceCount = 1;

        [[nodiscard]] bool hasEdges() const { return firstSlice != unshaded; }
    };

    enum class Shade { None, Partial, Full };

    /// `blur` is how many texels the shader may look past a point.
    void begin(const OccluderField& field, const View& map, double blur);
    Fan add(const LightState& light);
    /// Of an area of texels, for a light that has been added. It errs on the side of partial.
    [[nodiscard]] Shade shadeOf(const Rect& area, const Fan& fan) const;
    /// For each light its slices (first pair, 0, how far out all is lit, from where all is dark),
    /// and then their lists. Those are of pairs: two edges (x, y, x, y), and a vector of traits
    /// that shaders/shadow.glsl describes.
    [[nodiscard]] std::span<const gl::Vec4> data() const { return data_; }
    [[nodiscard]] std::size_t longestList() const { return longestList_; }

private:
    struct Candidate {
        Vec2 from; ///< From the source, in scene units.
        Vec2 to;
        std::size_t edge = 0;
        double distance = 0;
        float trait = 0;
        /// The way to its line, over the distance. 0 unless all of the source is on one side.
        Vec2 toLine{};
        double nearness = 0;  ///< The length of that.
        double firstTurn = 0; ///< In turns about the source; the last may pass 1.
        double lastTurn = 1;
        double margin = 1;     ///< How many turns to each side it can still matter.
        bool hidesAll = false; ///< It is a far side, and no light passes over it.
    };

    void gather(const LightState& light);
    void findUmbras(std::size_t slices);
    void addUmbraOf(std::span<const Candidate> chain, std::size_t slices);
    [[nodiscard]] double marginAt(double distance) const;
    /// How far out it leaves a slice lit, at least.
    [[nodiscard]] double litWithin(const Candidate& candidate, std::size_t slice,
                                   std::size_t slices) const;
    static std::vector<Vec2> makeWays();

    const std::vector<Vec2> ways_ = makeWays(); ///< Unit steps, evenly by pseudo-angle.
    const OccluderField* field_ = nullptr;
    ShadowSource source_;
    View map_;
    double blur_ = 0;
    std::vector<gl::Vec4> data_;
    std::vector<Candidate> candidates_;
    std::vector<double> darkFrom_; ///< By slice, in scene units.
    std::vector<double> farSide_;
    std::vector<std::size_t> cursors_;
    std::size_t longestList_ = 0;
};

} // namespace duskline

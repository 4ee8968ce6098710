#pragma once

#include "base/view.h"
#include "effects/shadows/shadow_source.h"
#include "gl/objects.h"

namespace duskline {

/// For each light, the edges that can shade each slice of the circle round it, nearest first.
/// shaders/shadow.glsl reads this, and so tests a pixel against an edge or two, exactly.
class ShadowLists {
public:
    /// What a light needs to find its lists. Lengths are in map texels.
    struct Fan {
        Vec2 offset; ///< From the light to where its shadows start.
        double sourceRadius = 0;
        std::size_t firstSlice = 0;
        std::size_t sliceCount = 0; ///< 0 if nothing shades it.
    };

    /// `coarse` says that the map will be enlarged.
    void begin(const OccluderField& field, const View& map, bool coarse);
    Fan add(const LightState& light);

    /// Edges (x, y, x, y), then for each light its slices (first entry, end, half the length of its
    /// source, a blur in texels) and its entries (nearest distance, edge, the share of a ray that
    /// it is high enough for, light depth).
    [[nodiscard]] std::span<const gl::Vec4> data() const { return data_; }
    [[nodiscard]] std::size_t longestList() const { return longestList_; }

private:
    struct Candidate {
        gl::Vec4 entry;
        double firstTurn = 0; ///< In turns about the light; the last may pass 1.
        double lastTurn = 0;
    };

    void gather(const LightState& light, const ShadowSource& source);

    const OccluderField* field_ = nullptr;
    View map_;
    double blur_ = 0;
    std::vector<gl::Vec4> data_;
    std::vector<Candidate> candidates_;
    std::vector<std::size_t> cursors_;
    std::size_t longestList_ = 0;
};

} // namespace duskline

#pragma once

#include "base/view.h"
#include "frame/standing/standing_state.h"

namespace duskline {

/// The relief of a map's things as square pictures, painted as they come into view.
class ReliefChunks {
public:
    /// Of the layers of the things' source.
    struct Layers {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    /// Forgets what has been out of view for longest. Earlier pictures end here.
    void beginFrame(const std::shared_ptr<const MapThings>& things);
    /// Adds those that cover a view.
    void addTo(std::vector<ReliefState>& reliefs, Layers layers, const View& view);

private:
    struct Chunk {
        std::shared_ptr<const Picture> picture; ///< Null if nothing stands there.
        Rect box;
        std::size_t lastUsed = 0;
        bool isGood = false; ///< Whether it has been painted from the present things.
    };

    /// `step` is how many of the scene's pixels one of its own spans.
    [[nodiscard]] Chunk paint(const Rect& area, Layers layers, int step) const;

    std::shared_ptr<const MapThings> things_;
    std::map<std::tuple<std::size_t, std::size_t, int, double, double>, Chunk> chunks_;
    std::size_t frame_ = 0;
    std::size_t kept_ = 0; ///< By the last clearing.
};

} // namespace duskline

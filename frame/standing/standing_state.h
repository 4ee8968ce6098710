#pragma once

#include "base/hash.h"
#include "frame/things/thing_cache.h"

namespace duskline {

/// A figure in its place at one moment.
struct StandingState {
    const Figure* figure = nullptr;
    Vec2 origin;
    Vec2 scale{1, 1}; ///< Its y is that of heights too.
    int mass = 0;
    Id owner = sceneId; ///< A sprite, or the Tiles that its first piece is in.

    [[nodiscard]] Affine frame() const { return Affine::scaling(scale, origin); }
    [[nodiscard]] Rect box() const { return frame().boundsOf(figure->silhouette().box()); }
    [[nodiscard]] Rect footprint() const { return frame().boundsOf(figure->footprint()); }
    [[nodiscard]] double tallest() const { return figure->tallest() * scale.y; }
    /// Of all that its shadows hang on.
    [[nodiscard]] std::size_t hash() const {
        return hashOfNumbers(figure->hash(), origin.x, origin.y, scale.x, scale.y, mass);
    }
    bool operator==(const StandingState&) const = default;
};

/// The thing must stand.
inline StandingState standingStateOf(const MapThings& things, const MapThings::Thing& thing) {
    const MapPieces& map = things.map();
    return {thing.figure.get(),
            thing.box.min,
            {1, 1},
            thing.mass,
            map.source().layers[map.pieces()[thing.pieces.front()].layer].object};
}

/// A relief in its place.
struct ReliefState {
    const Picture* picture = nullptr;
    Rect box;
    double heightScale = 1;
    int mass = 0; ///< With 0, its pixels keep their own.
    bool hasRim = true;
    std::optional<double> depth{}; ///< As CharacterState's. The rest are drawn in order.

    bool operator==(const ReliefState&) const = default;
};

} // namespace duskline

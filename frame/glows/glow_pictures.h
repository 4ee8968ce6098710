#pragma once

#include "frame/things/map_things.h"

namespace duskline {

/// Pictures of the pixels that glow with lights, kept while they are in use.
class GlowPictures {
public:
    /// Lengths are from the light's anchor, before its flips and turns.
    struct Request {
        const Rings* area = nullptr; ///< With none, it is the pane at `lamp`.
        Vec2 lamp;
        Color color;
        const Picture* art = nullptr; ///< What is painted there, if that is known.
        Vec2 artSize{};
        /// Tiles in front of this one, in its own layer, hide the glow. The art is then at `pose`.
        const MapThings* things = nullptr;
        std::uint32_t piece = 0;
        Affine pose{};
    };
    struct Glow {
        std::shared_ptr<const Picture> picture; ///< Null for no pixels.
        Rect box;
    };

    /// Earlier pictures end here.
    void beginFrame(const std::shared_ptr<const MapThings>& things);
    const Glow& glowFor(const Request& request);

private:
    struct Entry {
        Rings area;
        std::weak_ptr<const Picture> art;
        Glow glow;
        std::size_t lastUsed = 0;
    };

    std::shared_ptr<const MapThings> things_;
    std::multimap<std::tuple<const Picture*, std::array<double, 7>, std::uint32_t>, Entry> entries_;
    std::size_t frame_ = 0;
    std::size_t kept_ = 0; ///< By the last clearing.
};

} // namespace duskline

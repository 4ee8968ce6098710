#pragma once

#include "frame/things/map_things.h"

#include <list>

namespace duskline {

/// A picture as it stands.
struct StandingPicture {
    Figure figure;
    std::shared_ptr<const Picture> relief; ///< Over the box of the figure's silhouette.
};

/// The things of maps and the figures of sprites, worked out once for all who draw or measure them.
/// Any thread may use it.
class ThingCache {
public:
    /// How a picture is turned and flipped, and which part of it is shown.
    struct Pose {
        Vec2 xAxis; ///< Of u, in the figure's pixels.
        Vec2 yAxis;
        Rect shown;
    };

    std::shared_ptr<const MapThings> thingsOf(const MapSource& source);
    /// Null if none of it is solid. The stance's form must not be Flat.
    std::shared_ptr<const StandingPicture> standing(const Picture& picture, const Pose& pose,
                                                    const Stance& stance, bool isIsometric);

private:
    using Key = std::tuple<const Picture*, std::array<double, 8>, Stance, bool>;
    struct Entry {
        std::weak_ptr<const Picture> picture;
        std::shared_ptr<const StandingPicture> standing;
    };

    void forgetOldPictures();

    std::mutex mutex_;
    std::list<std::shared_ptr<const MapThings>> maps_; ///< The last used is first.
    std::map<Key, Entry> pictures_;
    std::size_t bytes_ = 0;
    std::size_t bytesKept_ = 0; ///< By the last clearing.
};

} // namespace duskline

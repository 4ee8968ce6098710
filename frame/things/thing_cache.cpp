#include "frame/things/thing_cache.h"

#include "frame/things/relief.h"
#include "frame/things/shape_guess.h"

namespace duskline {

namespace {

std::shared_ptr<const Picture> reliefOf(const Figure& figure) {
    const Silhouette& shape = figure.silhouette();
    Image image(shape.width(), shape.height());
    for (int x = shape.left(); x < shape.right(); ++x) {
        for (const Silhouette::Run& run : shape.column(x)) {
            for (int y = run.top; y < run.bottom; ++y) {
                SurfacePoint point = figure.surfaceAt(x, y);
                point.mass = 1;
                point.hasRim = isOnRim(shape, x, y);
                if (point.height > 0)
                    packRelief(point, image.pixel(x - shape.left(), y - shape.top()));
            }
        }
    }
    return Picture::fromPremultiplied(std::move(image), "relief");
}

std::size_t bytesOf(const std::shared_ptr<const StandingPicture>& standing) {
    constexpr std::size_t forTheRest = 2048;
    return forTheRest + (standing ? standing->relief->pixels.rgba.size() : 0);
}

} // namespace

std::shared_ptr<const MapThings> ThingCache::thingsOf(const MapSource& source) {
    constexpr std::size_t mostMaps = 2; // A scene, and a preview of a change to it.
    const std::lock_guard lock(mutex_);
    const auto known = std::ranges::find_if(
        maps_, [&](const auto& things) { return things->map().source() == source; });
    if (known != maps_.end()) {
        maps_.splice(maps_.begin(), maps_, known);
        return maps_.front();
    }
    if (maps_.size() == mostMaps)
        maps_.pop_back();
    return maps_.emplace_front(
        std::make_shared<MapThings>(source, maps_.empty() ? nullptr : maps_.front().get()));
}

std::shared_ptr<const StandingPicture> ThingCache::standing(const Picture& picture,
                                                            const Pose& pose, const Stance& stance,
                                                            bool isIsometric) {
    const std::lock_guard lock(mutex_);
    forgetOldPictures();
    Entry& entry =
        pictures_[{&picture,
                   {pose.xAxis.x, pose.xAxis.y, pose.yAxis.x, pose.yAxis.y, pose.shown.min.x,
                    pose.shown.min.y, pose.shown.max.x, pose.shown.max.y},
                   stance,
                   isIsometric}];
    if (!entry.picture.expired()) // Else it is new, or has a dead picture's address.
        return entry.standing;
    entry.picture = picture.weak_from_this();
    entry.standing = nullptr;
    Silhouette shape = Silhouette::of(picture, {{}, pose.xAxis, pose.yAxis}, pose.shown);
    if (!shape.empty()) {
        const Figure::Setting setting{isIsometric};
        Stance known = stance;
        if (known.form == ThingShape::Auto)
            known.form = guessShape(shape, setting);
        Figure figure(std::move(shape), known, setting);
        std::shared_ptr<const Picture> relief = reliefOf(figure);
        entry.standing = std::make_shared<StandingPicture>(
            StandingPicture{std::move(figure), std::move(relief)});
    }
    bytes_ += bytesOf(entry.standing);
    return entry.standing;
}

// A sprite that turns leaves a figure at each angle.
void ThingCache::forgetOldPictures() {
    constexpr std::size_t spareBytes = std::size_t{32} << 20U;
    if (bytes_ <= bytesKept_ + spareBytes)
        return;
    // A frame that is being drawn holds its own.
    std::erase_if(pictures_,
                  [](const auto& entry) { return entry.second.standing.use_count() <= 1; });
    bytes_ = 0;
    for (const auto& [key, entry] : pictures_)
        bytes_ += bytesOf(entry.standing);
    bytesKept_ = bytes_;
}

} // namespace duskline

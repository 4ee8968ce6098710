#include "walker.h"

#include <algorithm>

using duskline::Vec2;

Walker::Walker(duskline::World& world) : world_(world) {
    findBody();
    const std::optional<duskline::Handle> start = world.find("Player"); // A marker serves too.
    position_ = start ? world.position(*start) : (corner_ + world.size()) / 2;
}

void Walker::findBody() {
    corner_ = std::get<Vec2>(world_.get({}, "top_left"));
    const std::optional<duskline::Handle> player = world_.find("Player");
    const bool isSprite = player && std::get<std::string>(world_.get(*player, "type")) == "sprite";
    body_ = isSprite ? player : std::nullopt;
    const std::optional<duskline::Handle> own = world_.find("Lantern");
    if (own && added_) {
        world_.remove(*added_);
        added_.reset();
    } else if (!own && !added_) {
        added_ = world_.addLight(position_, "Lantern");
        world_.set(*added_, "fade", std::min(world_.size().y / 3, 200.0));
    }
    lantern_ = own ? *own : *added_;
    hand_ = own && body_ ? world_.position(*own) - world_.position(*body_) : Vec2();
    setLantern(isLanternOn_);
}

void Walker::walk(Vec2 step) {
    position_ = {std::max(std::min(position_.x + step.x, world_.size().x), corner_.x),
                 std::max(std::min(position_.y + step.y, world_.size().y), corner_.y)};
    world_.setPosition(lantern_, position_ + hand_);
    if (body_)
        world_.setPosition(*body_, position_);
}

void Walker::setLantern(bool on) {
    isLanternOn_ = on;
    world_.set(lantern_, "visible", on);
}

duskline::Camera Walker::camera(const duskline::Target& target) const {
    const Vec2 screen{double(std::max(target.width, 1)), double(std::max(target.height, 1))};
    const Vec2 level = world_.size() - corner_;
    const double zoom =
        std::max({1.5 * screen.x / level.x, 1.5 * screen.y / level.y, screen.y / 480});
    const Vec2 first = corner_ + screen / (2 * zoom);
    const Vec2 last = world_.size() - screen / (2 * zoom);
    return {{std::max(std::min(position_.x, last.x), first.x),
             std::max(std::min(position_.y, last.y), first.y)},
            zoom};
}

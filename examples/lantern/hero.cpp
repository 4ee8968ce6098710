#include "hero.h"

#include "hero_sheet.h"

#include <algorithm>
#include <cmath>

using duskline::Handle;
using duskline::Vec2;

double Hero::height() const {
    return std::clamp((world_.size().y - corner_.y) / 13, 24.0, 56.0);
}

void Hero::enter(std::optional<Vec2> foot) {
    corner_ = std::get<Vec2>(world_.get({}, "top_left"));
    const std::optional<Handle> player = world_.find("Player"); // A marker serves too.
    const bool isSprite = player && std::get<std::string>(world_.get(*player, "type")) == "sprite";
    if (isSprite)
        world_.set(*player, "visible", false);
    foot_ = foot.value_or(player ? world_.position(*player) + Vec2{0, isSprite ? height() / 2 : 0}
                                 : (corner_ + world_.size()) / 2);

    // Ours makes way if the designer adds one.
    for (const Handle spare : world_.tagged("hero's"))
        world_.remove(spare);
    if (const std::optional<Handle> own = world_.find("Lantern")) {
        lantern_ = *own;
    } else {
        lantern_ = world_.addLight(foot_, "Lantern");
        world_.setTag(lantern_, "hero's");
        world_.set(lantern_, "fade", 3.5 * height());
        world_.set(lantern_, "height", 0.3 * height());
    }
    world_.set(lantern_, "schedule.on", "");
    world_.set(lantern_, "schedule.off", "");
    setLantern(isLanternOn_);
    walk({}, 0);
}

// The level's shadow casters serve as its walls.
bool Hero::isBlocked(Vec2 point) const {
    return std::ranges::any_of(around_.occluders, [&](const duskline::Snapshot::Occluder& wall) {
        const auto corners =
            std::span(around_.points).subspan(wall.outline.first, wall.outline.count);
        if (wall.stands) { // One may walk under the edge of a crown or a roof.
            const Vec2 away = (point - (corners[0] + corners[2]) / 2) / (corners[2] - corners[0]);
            return wall.height > height() / 3 && std::abs(away.x) < 0.4 && std::abs(away.y) < 0.4;
        }
        bool isInside = false;
        for (std::size_t i = 0; wall.closed && i < corners.size(); ++i) {
            const Vec2 a = corners[i];
            const Vec2 b = corners[(i + 1) % corners.size()];
            isInside ^= (a.y < point.y) != (b.y < point.y) &&
                        point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
        }
        return isInside;
    });
}

void Hero::walk(Vec2 heading, double seconds) {
    if (heading == Vec2()) {
        strides_ = 0;
    } else {
        facing_ = heading;
        strides_ += 1.8 * seconds;
        const Vec2 step = heading * (3 * height() * seconds);
        const Vec2 reach{height(), height()};
        world_.snapshot(foot_ - reach, reach * 2, around_);
        for (const Vec2 part : {Vec2{step.x, 0}, Vec2{0, step.y}})
            if (isBlocked(foot_) || !isBlocked(foot_ + part))
                foot_ = foot_ + part;
    }
    foot_ = {std::max(std::min(foot_.x, world_.size().x), corner_.x),
             std::max(std::min(foot_.y, world_.size().y), corner_.y)};
    world_.setPosition(lantern_, foot_ + Vec2{facing_.x < 0 ? -0.27 : 0.27, -0.22} * height());
}

void Hero::setLantern(bool on) {
    isLanternOn_ = on;
    world_.set(lantern_, "visible", on);
}

duskline::Character Hero::character() const {
    const Vec2 frame{HeroSheet::frameWidth, HeroSheet::frameHeight};
    const double column = int(strides_ * HeroSheet::columns) % HeroSheet::columns;
    const double row = facing_.x != 0 ? 1 : facing_.y < 0 ? 2 : 0;
    const double scale = height() / frame.y;
    return {.texture = {.name = sheet_, .premultiplied = true, .smooth = true},
            .corner = frame * Vec2{column, row},
            .size = frame,
            .foot = foot_,
            .pivot = {0.5, HeroSheet::groundRow / frame.y},
            .scale = {facing_.x < 0 ? -scale : scale, scale}};
}

duskline::Camera Hero::camera(const duskline::Target& target) const {
    const Vec2 screen{double(std::max(target.width, 1)), double(std::max(target.height, 1))};
    const Vec2 level = world_.size() - corner_;
    const double zoom =
        std::max({1.5 * screen.x / level.x, 1.5 * screen.y / level.y, screen.y / 480});
    const Vec2 first = corner_ + screen / (2 * zoom);
    const Vec2 last = world_.size() - screen / (2 * zoom);
    return {{std::max(std::min(foot_.x, last.x), first.x),
             std::max(std::min(foot_.y, last.y), first.y)},
            zoom};
}

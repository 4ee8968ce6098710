#pragma once

#include <duskline/duskline.h>

/// The game's own character, with a lantern. It takes the place of a scene's "Player", and carries
/// its "Lantern" light, or a new one if it has none.
class Hero {
public:
    /// `sheet` is a texture that holds the HeroSheet.
    Hero(duskline::World& world, unsigned sheet) : world_(world), sheet_(sheet) {}

    /// Call after the world has been loaded, reloaded or restored. With no `foot`, it stands where
    /// the scene's player does.
    void enter(std::optional<duskline::Vec2> foot);
    void walk(duskline::Vec2 heading, double seconds);
    void setLantern(bool on);

    [[nodiscard]] bool hasLanternOn() const { return isLanternOn_; }
    [[nodiscard]] duskline::Handle lantern() const { return lantern_; }
    [[nodiscard]] duskline::Vec2 foot() const { return foot_; }
    [[nodiscard]] double height() const;
    [[nodiscard]] duskline::Character character() const;
    /// Follows it, and stops at the level's edges.
    [[nodiscard]] duskline::Camera camera(const duskline::Target& target) const;

private:
    [[nodiscard]] bool isBlocked(duskline::Vec2 point) const;

    duskline::World& world_;
    unsigned sheet_;
    duskline::Handle lantern_;
    duskline::Snapshot around_;
    duskline::Vec2 corner_;
    duskline::Vec2 foot_;
    duskline::Vec2 facing_{0, 1};
    double strides_ = 0;
    bool isLanternOn_ = true;
};

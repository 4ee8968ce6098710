#pragma once

#include <duskline/duskline.h>

/// Moves the scene's "Player" sprite and its "Lantern" light, or a new light if it has none.
class Walker {
public:
    explicit Walker(duskline::World& world);

    /// Call after a reload, which may have brought or taken away either of them.
    void findBody();
    void walk(duskline::Vec2 step);
    void setLantern(bool on);

    [[nodiscard]] bool hasLanternOn() const { return isLanternOn_; }
    [[nodiscard]] bool hasBody() const { return body_.has_value(); }
    [[nodiscard]] duskline::Vec2 position() const { return position_; }
    /// Follows the walker, and stops at the level's edges.
    [[nodiscard]] duskline::Camera camera(const duskline::Target& target) const;

private:
    duskline::World& world_;
    std::optional<duskline::Handle> body_;
    std::optional<duskline::Handle> added_;
    duskline::Handle lantern_;
    duskline::Vec2 corner_;
    duskline::Vec2 position_;
    duskline::Vec2 hand_;
    bool isLanternOn_ = true;
};

#include "frame/standing/mounting.h"

namespace duskline {

namespace {

constexpr double clearance = 5; // Enough for the wall to be fully lit.

/// In the scene, in the column in which a light is drawn.
std::optional<Figure::Slab::End> sectionUnder(const LightState& light, const StandingState& thing) {
    const auto own = thing.figure->sectionAt(thing.frame().unmap(light.drawnAt()));
    if (!own)
        return std::nullopt;
    return Figure::Slab::End{light.position.x, thing.origin.y + own->front * thing.scale.y,
                             thing.origin.y + own->back * thing.scale.y, 0,
                             own->high * thing.scale.y};
}

/// A ragged foot must not leave a lamp in a notch. Further forward is another wing.
double frontOf(LightState light, const StandingState& thing) {
    constexpr double deepestNotch = 14;
    const double own = sectionUnder(light, thing).value_or(Figure::Slab::End()).front;
    double front = own;
    light.position.x -= 24;
    for (int step = 0; step <= 12 && light.stretch == 1; ++step, light.position.x += 4)
        if (const auto section = sectionUnder(light, thing);
            section && section->front < own + deepestNotch)
            front = std::max(front, section->front);
    return front;
}

/// Along the line of sight, so that it is drawn where it was.
void slideTo(LightState& light, double groundY) {
    const double drawnY = light.drawnAt().y;
    light.position.y = groundY;
    light.lift = groundY - drawnY;
    light.height = std::max(light.lift, 1.0);
    light.fitOutline();
}

} // namespace

void raise(LightState& light, double stretch) {
    light.hasDepth = true;
    light.lift = light.height;
    light.position.y += light.height;
    light.stretch = stretch;
    const Vec2 axis{light.axis.x, light.axis.y * stretch};
    light.halfLength *= length(axis);
    light.axis = axis / length(axis);
}

bool mountOn(LightState& light, const StandingState& thing) {
    const std::optional<Figure::Slab::End> section = sectionUnder(light, thing);
    const double y = light.drawnAt().y;
    if (!section || y > section->front || y < thing.box().min.y - 4 * clearance)
        return false;
    // Light under a lamp's own height would graze the ground, and every pebble would hide it.
    constexpr double lowest = 10;
    slideTo(light, std::max(frontOf(light, thing) + clearance, y + lowest));
    light.holder = thing.mass;
    return true;
}

void keepOutOf(LightState& light, const StandingState& thing) {
    const std::optional<Figure::Slab::End> section = sectionUnder(light, thing);
    const double ground = light.position.y;
    if (!section || light.holder != 0)
        return;
    if (thing.figure->form() != ThingShape::Block) {
        const Vec2 foot = thing.frame().map(thing.figure->foot());
        const Vec2 own = thing.frame().unmap({light.position.x, foot.y - light.height});
        const bool isInBody =
            thing.figure->silhouette().has(int(std::floor(own.x)), int(std::floor(own.y)));
        if ((isInBody || std::abs(foot.x - light.position.x) < clearance) &&
            ground < section->front + 2 * clearance && ground > section->back - clearance)
            light.holder = thing.mass;
        return;
    }
    if (ground >= section->front + clearance || ground <= section->back ||
        light.height > section->high)
        return;
    if (section->front - light.drawnAt().y <= section->high ||
        2 * ground > section->front + section->back) {
        slideTo(light, frontOf(light, thing) + clearance);
        light.holder = thing.mass;
    } else {
        slideTo(light, section->back - 1);
    }
}

bool castsFrom(const LightState& light, const StandingState& thing) {
    if (thing.figure->form() != ThingShape::Block)
        return thing.mass != light.holder;
    // A house shades its own lamp. A pile of logs does not.
    if (thing.mass == light.holder)
        return thing.box().size().x > 0.3 * light.radius();
    // One that is carried is not moved out of blocks.
    const std::optional<Figure::Slab::End> section = sectionUnder(light, thing);
    return !section || light.position.y >= section->front || light.position.y <= section->back ||
           light.height > section->high;
}

} // namespace duskline

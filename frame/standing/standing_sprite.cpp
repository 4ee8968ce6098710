#include "frame/standing/standing_sprite.h"

#include "scene/picks.h"
#include "scene/placement.h"

namespace duskline {

namespace {

/// The sprite must be the scene's own, and not a copy.
bool isOnLayerOf(const Selector& selector, const Scene& scene, const Sprite& sprite) {
    const Id named = layerOf(selector, scene);
    const auto layer = std::ranges::find(scene.layers, named, &Layer::id);
    if (named == sceneId || layer == scene.layers.end())
        return named == sceneId && selector.layerName.empty();
    const std::less<const void*> isBefore;
    return !isBefore(&sprite, layer->objects.data()) &&
           isBefore(&sprite, layer->objects.data() + layer->objects.size());
}

} // namespace

Stance stanceOf(const Sprite& sprite, const Scene& scene, std::span<const ThingRule> rules) {
    Stance stance = sprite.stands ? Stance(sprite) : Stance{ThingShape::Flat};
    for (const ThingRule& rule : rules)
        if (rule.forEach.active && rule.size == Vec2() &&
            picks(rule.forEach, scene.sheets, sprite) && isOnLayerOf(rule.forEach, scene, sprite))
            correct(stance, rule);
    return stance;
}

namespace {

/// `first` is the first frame of its animation.
std::optional<StandingSprite> standUp(const Picture* picture, const Picture* first, Id id,
                                      const Rect& shown, Stance stance, ThingCache& cache,
                                      const Affine& placed, bool isIsometric) {
    if (stance.form == ThingShape::Flat || picture == nullptr || shown.isEmpty() ||
        placed.area() < 1e-6)
        return std::nullopt;

    // The figure is in the picture's own pixels, so that all sizes of a sprite share one.
    constexpr double longestSide = 1024;
    const Vec2 pixels = picture->size() * shown.size();
    const double shrinking = std::ceil(std::max(pixels.x, pixels.y) / longestSide);
    Vec2 scale = Vec2{length(placed.xAxis), length(placed.yAxis)} / picture->size() * shrinking;
    if (std::abs(placed.xAxis.y) + std::abs(placed.yAxis.x) > 1e-6)
        scale = Vec2{1, 1} * std::max(scale.x, scale.y);
    const auto axisOf = [&](Vec2 axis) {
        return Vec2{std::round(axis.x / scale.x), std::round(axis.y / scale.y)};
    };
    const ThingCache::Pose pose{axisOf(placed.xAxis), axisOf(placed.yAxis), shown};
    for (double* size : {&stance.footRise, &stance.formDepth, &stance.formHeight})
        *size /= shrinking;

    // An animation keeps the shape that its first frame has.
    if (stance.form == ThingShape::Auto && first != nullptr && first != picture)
        if (const auto model = cache.standing(*first, pose, stance, isIsometric))
            stance.form = model->figure.form();
    std::shared_ptr<const StandingPicture> standing =
        cache.standing(*picture, pose, stance, isIsometric);
    if (!standing)
        return std::nullopt;
    constexpr Id masses = 254 - MapThings::highestMass;
    const Vec2 middle = (pose.xAxis + pose.yAxis) * scale / 2;
    const StandingState state{&standing->figure, placed.map({0.5, 0.5}) - middle, scale,
                              MapThings::highestMass + 1 + int(id % masses), id};
    return StandingSprite{std::move(standing), state};
}

} // namespace

std::optional<StandingSprite> standUp(const Sprite& sprite, Stance stance, const Assets& assets,
                                      const Affine& placed, double hour, double played,
                                      bool isIsometric) {
    constexpr double mostRepeats = 16;
    return standUp(assets.surfaceOf(sprite, played).image,
                   stance.form == ThingShape::Auto ? assets.surfaceOf(sprite).image : nullptr,
                   sprite.id, shownPartOf(sprite, hour).within(Rect{{}, {1, 1}}.grown(mostRepeats)),
                   stance, assets.thingCache(), placed, isIsometric);
}

std::optional<StandingSprite> standUp(const CharacterState& character, ThingCache& cache,
                                      bool isIsometric) {
    // From the far end of the masses, since a scene's ids start low.
    return standUp(character.surface.image, nullptr, ~character.id, {{}, {1, 1}},
                   {ThingShape::Round, character.footRise}, cache, character.frame, isIsometric);
}

} // namespace duskline

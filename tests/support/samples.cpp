#include "tests/support/samples.h"

#include "scene/index.h"

namespace duskline::test {

namespace {

template <class Make>
Value animatedBy(Make make, Dice& dice, bool keyed) {
    using T = decltype(make());
    if (!keyed)
        return Animated<T>(make());
    std::vector<Key<T>> keys;
    for (std::size_t count = 1 + dice.below(3); count > 0; --count)
        keys.push_back({dice.between(0, 24), make(), Ease(dice.below(easeNames.size()))});
    return Animated<T>(keys);
}

} // namespace

Scene sceneWithEveryType() {
    Scene scene;
    scene.layers.emplace_back().objects = knownTypes<Object>();
    std::get<Sprite>(scene.layers.front().objects.front()).effects = knownTypes<Effect>();
    makeIdsUnique(scene);
    return scene;
}

Value otherValue(const Property& row, Dice& dice, bool keyed, const std::string& image) {
    const auto number = [&] {
        return dice.between(std::max(row.valid.min, -500.0), std::min(row.valid.max, 500.0));
    };
    const auto level = [&] { return float(1 + dice.below(253)) / 255; };
    keyed = keyed && row.keyable;
    switch (row.kind) {
    case Kind::Toggle:
        return !std::get<bool>(row.defaultValue);
    case Kind::Choice:
        return int((std::size_t(std::get<int>(row.defaultValue)) + 1 +
                    dice.below(row.choices.size() - 1)) %
                   row.choices.size());
    case Kind::Picks:
        return Selector{true,    Id(1 + dice.below(9)),       {},
                        "walls", {3, TileId(dice.below(99))}, "Torch"};
    case Kind::Grid:
        return Shared(
            TileGrid({ringOf({{}, {16, 16}}), {{0, -16}, {32, 16}}, true},
                     {{"walls", 3}, {"灯", 70000, Affine::turning(60, {number(), 2}), 0.5}},
                     {{-32, 16, 1}, {int(dice.below(9999999)), -48, 0}}));
    case Kind::FrameName:
    case Kind::Text:
        return "<b>\"灯\"\\\n" + std::to_string(dice.below(1000));
    case Kind::TagList:
        return "<b>灯, tag " + std::to_string(dice.below(1000));
    case Kind::ImagePath:
        return image;
    case Kind::EffectPath:
        return std::string("duskline:ripple");
    case Kind::MomentList:
        return Moments{{"dawn", 5}, {"dusk", dice.between(12, 24)}, {"tea time", 16.5}};
    case Kind::When:
        return dice.below(2) == 0 ? DayTime("dusk") : DayTime(dice.between(0, 24));
    case Kind::ChannelSet:
        return Channels{unsigned(2 + dice.below(254))};
    case Kind::Shape:
        return Rings(1 + dice.below(2), {{number(), number()}, {number(), 0}, {0, number()}});
    case Kind::ParameterList:
        return Parameters{{"size", toParameter(animatedBy(number, dice, dice.below(2) == 0))},
                          {"tint", Animated(Color{level(), 0, 1})},
                          {"where", toParameter(animatedBy(
                                        [&] {
                                            return Vec2{number(), 1};
                                        },
                                        dice, true))},
                          {"wet", true}};
    case Kind::Number:
        return animatedBy(number, dice, keyed);
    case Kind::Point:
        return animatedBy([&] { return Vec2{number(), number()}; }, dice, keyed);
    case Kind::Color:
        return animatedBy([&] { return Color{level(), level(), level(), level()}; }, dice, keyed);
    case Kind::Custom:
        break;
    }
    return CustomProperties{{"hp", dice.between(0, 9)},
                            {"boss", true},
                            {"loot", std::string("gold")},
                            {"path", JsonText{"[1, {\"a\": null}]"}}};
}

} // namespace duskline::test

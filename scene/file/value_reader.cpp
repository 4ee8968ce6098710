#include "scene/file/value_reader.h"

#include "base/limits.h"
#include "base/text.h"
#include "scene/file/tile_text.h"
#include "scene/messages.h"
#include "scene/model/state.h"

namespace duskline {

namespace {

double readHour(const JsonCursor& at, Range valid) {
    const std::optional<double> hour =
        at.json().is_string() ? parseClock(at.toText()) : std::nullopt;
    return hour ? *hour : at.toNumber(valid);
}

template <class T, class ReadPlain>
Animated<T> readAnimated(const JsonCursor& at, bool keyable, bool inSeconds, ReadPlain readPlain) {
    if (!at.json().is_object() || !at.find("keys"))
        return readPlain(at);
    if (!keyable)
        at.fail(msg::notKeyable());
    std::vector<Key<T>> keys;
    const JsonCursor list = at.require("keys");
    list.forEachElement([&](const JsonCursor& key) {
        const std::optional<JsonCursor> ease = key.find("ease");
        keys.push_back({inSeconds ? key.require("second").toNumber(State::durations)
                                  : readHour(key.require("hour"), {0, hoursPerDay}),
                        readPlain(key.require("value")),
                        ease ? Ease(ease->toChoice(easeNames)) : Ease::Linear,
                        keysOtherThan(key, {inSeconds ? "second" : "hour", "value", "ease"})});
    });
    if (keys.empty())
        list.fail(msg::noKeys());
    return Animated<T>(std::move(keys), keysOtherThan(at, {"keys"}));
}

Value readKeyable(const JsonCursor& at, Kind kind, const Property& property, bool keyable,
                  bool inSeconds = false) {
    if (kind == Kind::Number)
        return readAnimated<double>(at, keyable, inSeconds, [&](const JsonCursor& v) {
            return property.isClock ? readHour(v, property.valid) : v.toNumber(property.valid);
        });
    if (kind == Kind::Point)
        return readAnimated<Vec2>(at, keyable, inSeconds, [&](const JsonCursor& v) {
            return v.toPoint(property.valid, property.isFactor);
        });
    return readAnimated<Color>(at, keyable, inSeconds,
                               [](const JsonCursor& v) { return v.toColor(); });
}

// The manifest is another file, so a parameter's type is told from how it is written.
Parameter readParameter(const JsonCursor& at, const Property& property) {
    if (at.json().is_boolean())
        return at.toBool();
    const Json::json_pointer firstKey("/keys/0/value");
    const Json& sample = at.json().contains(firstKey) ? at.json()[firstKey] : at.json();
    const Kind kind = sample.is_string() && sample.get<std::string>().starts_with('#') ? Kind::Color
                      : sample.is_array()                                              ? Kind::Point
                                          : Kind::Number;
    return toParameter(readKeyable(at, kind, property, true));
}

DayTime readDayTime(const JsonCursor& at, Range valid) {
    if (at.json().is_null())
        return {};
    if (at.json().is_string() && !parseClock(at.toText()))
        return at.toText();
    return readHour(at, valid);
}

Channels readChannels(const JsonCursor& at) {
    Channels channels{0};
    at.forEachElement([&](const JsonCursor& number) {
        channels.bits |= 1U << unsigned(number.toWhole({1, Channels::count}) - 1);
    });
    return channels;
}

std::string readTags(const JsonCursor& at) {
    if (at.json().is_string())
        return at.toText();
    std::string tags;
    at.forEachElement([&](const JsonCursor& tag) { tags += tag.toText() + ','; });
    return tags;
}

template <class Map, class ReadMember>
Map readMap(const JsonCursor& at, ReadMember readMember) {
    Map map;
    at.forEachMember([&](const std::string& name, const JsonCursor& value) {
        map.emplace(name, readMember(value));
    });
    return map;
}

} // namespace

UnknownKeys keysOtherThan(const JsonCursor& at, KeyList known) {
    UnknownKeys unknown;
    at.forEachMember([&](const std::string& key, const JsonCursor& value) {
        if (!isAmong(key, known))
            unknown.push_back({"", key, {formatJson(value.json())}});
    });
    return unknown;
}

Rings readRings(const JsonCursor& at, Range valid) {
    Rings rings;
    const auto readRing = [&](const JsonCursor& list) {
        Ring ring;
        list.forEachElement([&](const JsonCursor& point) { ring.push_back(point.toPoint(valid)); });
        if (!ring.empty())
            rings.push_back(std::move(ring));
    };
    if (at.json().contains(Json::json_pointer("/0/0/0")))
        at.forEachElement(readRing);
    else
        readRing(at);
    if (pointCount(rings) > limits::pointsPerShape)
        at.fail(msg::shapeTooLarge(std::to_string(limits::pointsPerShape)));
    return rings;
}

CustomProperties readCustomProperties(const JsonCursor& at) {
    return readMap<CustomProperties>(at,
                                     [](const JsonCursor& v) { return toCustomValue(v.json()); });
}

Value readValue(const JsonCursor& at, const Property& property, ReadContext& context) {
    switch (property.kind) {
    case Kind::Toggle:
        return at.toBool();
    case Kind::Choice:
        return at.toChoice(property.choices);
    case Kind::Text:
        return at.toText();
    case Kind::ImagePath:
    case Kind::EffectPath:
        return at.toText().empty() ? std::string() : context.paths.toAbsolute(at.toText());
    case Kind::Number:
    case Kind::Point:
    case Kind::Color:
        return readKeyable(at, property.kind, property, property.keyable, context.keysAreInSeconds);
    case Kind::MomentList:
        return property.storable(
            readMap<Moments>(at, [&](const JsonCursor& v) { return readHour(v, property.valid); }));
    case Kind::When:
        return readDayTime(at, property.valid);
    case Kind::ChannelSet:
        return readChannels(at);
    case Kind::Shape:
        return readRings(at, property.valid);
    case Kind::ParameterList:
        return readMap<Parameters>(at,
                                   [&](const JsonCursor& v) { return readParameter(v, property); });
    case Kind::FrameName:
        return at.json().is_number() ? std::to_string(at.toWhole({0, limits::highestTileId}))
                                     : at.toText();
    case Kind::TagList:
        return property.storable(readTags(at));
    case Kind::Picks:
        return readSelector(at);
    case Kind::Grid:
        return readTileGrid(at, context.roomForTiles);
    case Kind::Custom:
        break;
    }
    return readCustomProperties(at);
}

} // namespace duskline

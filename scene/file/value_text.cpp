#include "scene/value_text.h"

#include "base/overloaded.h"
#include "base/text.h"
#include "scene/file/tile_text.h"

#include <duskline/error.h>

namespace duskline {

namespace {

std::string newLine(int depth) {
    return '\n' + std::string(std::size_t(depth) * 2, ' ');
}

template <class T>
std::string formatAnimated(const Animated<T>& animated, int depth, std::string_view keyTime) {
    if (!animated.isKeyed())
        return formatPlain(animated.at(0));
    JsonParts keys(depth);
    for (const Key<T>& key : animated.keys()) {
        JsonParts members;
        members.add(keyTime, formatNumber(key.hour));
        members.add("value", formatPlain(key.value));
        if (key.ease != Ease::Linear)
            members.add("ease", formatText(easeNames[std::size_t(key.ease)]));
        members.addUnknown(key.unknown);
        keys.add(members.asObject());
    }
    JsonParts members;
    members.add("keys", keys.asList());
    members.addUnknown(animated.unknown());
    return members.asObject();
}

std::string formatDayTime(const DayTime& time) {
    if (const auto* hour = std::get_if<double>(&time))
        return formatNumber(*hour);
    const auto* name = std::get_if<std::string>(&time);
    return name != nullptr ? formatText(*name) : "null";
}

std::string formatChannels(Channels channels) {
    JsonParts numbers;
    for (unsigned bit = 0; bit < Channels::count; ++bit)
        if ((channels.bits >> bit & 1U) != 0)
            numbers.add(std::to_string(bit + 1));
    return numbers.asList();
}

std::string formatTags(std::string_view tags) {
    JsonParts list;
    forEachWordIn(tags, [&](std::string_view tag) { list.add(formatText(tag)); });
    return list.asList();
}

} // namespace

void JsonParts::add(std::string_view element) {
    if (!text_.empty())
        text_ += depth_ == oneLine ? ", " : ",";
    if (depth_ != oneLine)
        text_ += newLine(depth_ + 1);
    text_ += element;
}

void JsonParts::add(std::string_view key, std::string_view value) {
    add(formatText(key));
    text_ += ": ";
    text_ += value;
}

void JsonParts::addText(std::string_view key, std::string_view text) {
    if (!text.empty())
        add(key, formatText(text));
}

void JsonParts::addNumber(std::string_view key, double number) {
    if (number != 0)
        add(key, formatNumber(number));
}

void JsonParts::addList(std::string_view key, const JsonParts& elements) {
    if (!elements.empty())
        add(key, elements.asList());
}

void JsonParts::addUnknown(const UnknownKeys& unknown, std::string_view section) {
    for (const UnknownKey& entry : unknown)
        if (entry.section == section)
            add(entry.key, entry.value.text);
}

std::string JsonParts::enclosed(char open, char close) const {
    return open + text_ + (depth_ == oneLine || empty() ? "" : newLine(depth_)) + close;
}

std::string formatPlain(double number) {
    return formatNumber(number);
}

std::string formatPlain(Vec2 point) {
    return '[' + formatNumber(point.x) + ", " + formatNumber(point.y) + ']';
}

std::string formatPlain(Color color) {
    return '"' + formatColor(color) + '"';
}

std::string formatRings(const Rings& rings) {
    JsonParts all;
    for (const Ring& ring : rings) {
        JsonParts points;
        for (const Vec2 point : ring)
            points.add(formatPlain(point));
        if (rings.size() == 1)
            return points.asList();
        all.add(points.asList());
    }
    return all.asList();
}

std::string formatNumbers(const std::vector<double>& numbers) {
    JsonParts list;
    for (const double number : numbers)
        list.add(formatNumber(number));
    return list.asList();
}

std::string formatCustomProperties(const CustomProperties& properties, int depth) {
    JsonParts members(depth);
    for (const auto& [name, value] : properties)
        members.add(name, formatCustomValue(value));
    return members.asObject();
}

std::string formatText(std::string_view text) {
    return formatJson(Json(text));
}

std::string formatCustomValue(const CustomValue& value) {
    return std::visit(Overloaded{[](bool on) { return std::string(on ? "true" : "false"); },
                                 [](double number) { return formatNumber(number); },
                                 [](const std::string& text) { return formatText(text); },
                                 [](const JsonText& json) { return json.text; }},
                      value);
}

CustomValue parseCustomValue(std::string_view text) {
    try {
        return toCustomValue(parseJson(text, {}));
    } catch (const Error&) {
        return std::string(text);
    }
}

std::string formatValue(const Property& property, const Value& value, int depth,
                        std::string_view keyTime) {
    const auto formatMap = [&](const auto& map, auto formatMember) {
        JsonParts members(depth);
        for (const auto& [name, member] : map)
            members.add(name, formatMember(member));
        return members.asObject();
    };
    return std::visit(
        Overloaded{[](bool on) { return formatCustomValue(on); },
                   [&](int choice) { return formatText(property.choices[std::size_t(choice)]); },
                   [&](const std::string& text) {
                       return property.kind == Kind::TagList ? formatTags(text) : formatText(text);
                   },
                   [&]<class T>(const Animated<T>& animated) {
                       return formatAnimated(animated, depth, keyTime);
                   },
                   [&](const CustomProperties& map) { return formatCustomProperties(map, depth); },
                   [](const Selector& selector) { return formatSelector(selector); },
                   [](const Shared<TileGrid>& grid) { return formatTileGrid(grid); },
                   [&](const Moments& map) { return formatMap(map, formatNumber); },
                   [](const DayTime& time) { return formatDayTime(time); },
                   [](const Channels& channels) { return formatChannels(channels); },
                   [](const Rings& rings) { return formatRings(rings); },
                   [&](const Parameters& map) {
                       return formatMap(map, [&](const Parameter& parameter) {
                           return formatValue(property, toValue(parameter));
                       });
                   }},
        value);
}

} // namespace duskline

#include "runtime/world/property_values.h"

#include "base/files.h"
#include "base/overloaded.h"
#include "base/text.h"
#include "scene/scene_file.h"
#include "scene/value_text.h"

namespace duskline {

namespace {

[[noreturn]] void refuse(const Property& row, const std::string& expected) {
    throw BadArgument("the property " + inQuotes(row.key) + " takes " + expected);
}

template <class T>
const T& expect(const Property& row, const PropertyValue& value, const char* expected) {
    const T* held = std::get_if<T>(&value);
    if (held == nullptr)
        refuse(row, expected);
    return *held;
}

double inRange(const Property& row, double number, Range range) {
    if (!range.contains(number))
        refuse(row, "numbers from " + formatNumber(range.min) + " to " + formatNumber(range.max));
    return number;
}

} // namespace

PropertyValue toPlain(const Property& row, const Value& value, double hour,
                      const std::filesystem::path& folder) {
    if (const auto* path = std::get_if<std::string>(&value); row.isPath() && !folder.empty()) {
        const std::filesystem::path relative = pathFromUtf8(*path).lexically_relative(folder);
        return relative.empty() || path->empty() || path->starts_with(builtInPrefix)
                   ? *path
                   : toUtf8(relative);
    }
    return std::visit(
        Overloaded{[](bool on) -> PropertyValue { return on; },
                   [&](int choice) -> PropertyValue {
                       return std::string(row.choices[std::size_t(choice)]);
                   },
                   [](const std::string& text) -> PropertyValue { return text; },
                   [&]<class T>(const Animated<T>& animated) -> PropertyValue {
                       return animated.at(hour);
                   },
                   [](const DayTime& time) -> PropertyValue {
                       if (const auto* at = std::get_if<double>(&time))
                           return *at;
                       return time == DayTime() ? std::string() : std::get<std::string>(time);
                   },
                   [](const Channels& channels) -> PropertyValue { return double(channels.bits); },
                   [&](const auto& /*list*/) -> PropertyValue { return formatValue(row, value); }},
        value);
}

PropertyValue toPlain(const CustomValue& value) {
    return std::visit(Overloaded{[](const JsonText& json) { return PropertyValue(json.text); },
                                 [](const auto& plain) { return PropertyValue(plain); }},
                      value);
}

CustomValue toCustom(const PropertyValue& value) {
    const auto finite = [](double number) {
        if (!std::isfinite(number))
            throw BadArgument("a custom property's numbers must be finite");
        return number;
    };
    return std::visit(
        Overloaded{[&](double number) { return CustomValue(finite(number)); },
                   [&](Vec2 point) {
                       return parseCustomValue(formatPlain(Vec2{finite(point.x), finite(point.y)}));
                   },
                   [](Color color) { return parseCustomValue(formatPlain(color)); },
                   [](const auto& plain) { return CustomValue(plain); }},
        value);
}

Value fromPlain(const Property& row, const PropertyValue& value,
                const std::filesystem::path& folder) {
    const auto parsed = [&](std::string_view json) {
        return asArgument([&] { return parseValue(json, row, folder); });
    };
    const auto* text = std::get_if<std::string>(&value);
    if (row.keyable && text != nullptr && text->starts_with('{'))
        return parsed(*text);
    switch (row.kind) {
    case Kind::Toggle:
        return expect<bool>(row, value, "true or false");
    case Kind::Choice: {
        const auto& name = expect<std::string>(row, value, "the name of a choice");
        const auto choice = std::find(row.choices.begin(), row.choices.end(), name);
        if (choice == row.choices.end())
            refuse(row,
                   "no choice called " + inQuotes(name) + "; there are " + quotedList(row.choices));
        return int(choice - row.choices.begin());
    }
    case Kind::Text:
    case Kind::FrameName:
        return expect<std::string>(row, value, "a text");
    case Kind::TagList:
    case Kind::ImagePath:
    case Kind::EffectPath:
        return parsed(formatText(expect<std::string>(row, value, "a text")));
    case Kind::Number:
        return Animated<double>(inRange(row, expect<double>(row, value, "a number"), row.valid));
    case Kind::Point: {
        const Vec2 point = expect<Vec2>(row, value, "a Vec2");
        return Animated<Vec2>(
            Vec2{inRange(row, point.x, row.valid), inRange(row, point.y, row.valid)});
    }
    case Kind::Color: {
        const std::optional<Color> named = text != nullptr ? parseColor(*text) : std::nullopt;
        const Color color = named ? *named : expect<Color>(row, value, "a Color or \"#RRGGBB\"");
        for (const float channel : {color.r, color.g, color.b, color.a})
            inRange(row, double(channel), {0, 1});
        return Animated<Color>(color);
    }
    case Kind::When:
        if (text != nullptr)
            return text->empty() ? DayTime() : parsed(formatText(*text));
        return DayTime(
            inRange(row, expect<double>(row, value, "an hour or a moment's name"), row.valid));
    case Kind::ChannelSet:
        return Channels{unsigned(inRange(row, expect<double>(row, value, "a number"),
                                         {0, (1U << Channels::count) - 1}))};
    default:
        return parsed(expect<std::string>(row, value, "JSON text, as in the file"));
    }
}

} // namespace duskline

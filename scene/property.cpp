#include "scene/property.h"

#include "base/text.h"

namespace duskline {

std::string_view Property::section() const {
    const std::size_t dot = key.find('.');
    return dot == std::string_view::npos ? std::string_view() : key.substr(0, dot);
}

std::string_view Property::keyInSection() const {
    const std::size_t dot = key.find('.');
    return dot == std::string_view::npos ? key : key.substr(dot + 1);
}

Value Property::storable(const Value& value) const {
    if (const auto* number = std::get_if<Animated<double>>(&value))
        return number->transformed([&](double n) { return valid.clamp(n); });
    if (const auto* point = std::get_if<Animated<Vec2>>(&value))
        return point->transformed([&](Vec2 p) { return Vec2{valid.clamp(p.x), valid.clamp(p.y)}; });
    if (const auto* color = std::get_if<Animated<Color>>(&value))
        return color->transformed([](Color c) { return parseColor(formatColor(c)).value_or(c); });
    if (const auto* rings = std::get_if<Rings>(&value)) {
        Rings within = *rings;
        for (Ring& ring : within)
            for (Vec2& point : ring)
                point = {valid.clamp(point.x), valid.clamp(point.y)};
        return within;
    }
    if (kind == Kind::TagList) {
        std::string tags;
        forEachWordIn(std::get<std::string>(value), [&](std::string_view tag) {
            tags.append(tags.empty() ? "" : ", ").append(tag);
        });
        return tags;
    }
    if (const auto* moments = std::get_if<Moments>(&value)) {
        Moments complete = *moments;
        for (auto& [name, hour] : complete)
            hour = valid.clamp(hour);
        const auto& required = std::get<Moments>(defaultValue);
        complete.insert(required.begin(), required.end());
        return complete;
    }
    return value;
}

Value toValue(const Parameter& parameter) {
    return std::visit([](const auto& held) { return Value(held); }, parameter);
}

Parameter toParameter(const Value& value) {
    Parameter parameter = std::holds_alternative<bool>(value) && std::get<bool>(value);
    visitAnimated(value, [&](const auto& animated) { parameter = animated; });
    return parameter;
}

const Property* Table::find(std::string_view key) const {
    const auto row =
        std::find_if(rows.begin(), rows.end(), [&](const Property& p) { return p.key == key; });
    return row == rows.end() ? nullptr : &*row;
}

const Property* Table::find(std::string_view section, std::string_view key) const {
    const Property* row =
        section.empty() ? find(key) : find(std::string(section) + '.' + std::string(key));
    return row != nullptr && row->section() == section ? row : nullptr;
}

bool Table::hasSection(std::string_view section) const {
    return !section.empty() && std::any_of(rows.begin(), rows.end(), [&](const Property& row) {
        return row.section() == section;
    });
}

} // namespace duskline

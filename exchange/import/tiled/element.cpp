#include "exchange/import/tiled/element.h"

#include "base/files.h"
#include "base/text.h"

#include "exchange/messages.h"
#include <duskline/error.h>

namespace duskline::tiled {

std::optional<Color> parseTiledColor(std::string digits) {
    std::erase(digits, '#');
    return parseColor('#' + (digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits));
}

Document::Document(std::filesystem::path path, ImportLog& log)
    : file(std::move(path)), text(log.read(file)), source{text, file} {
    const std::size_t first = text.find_first_of("<{");
    const bool isXml = first != std::string::npos && text[first] == '<';
    root = isXml ? jsonFromXml(text, file) : parseJson(text, file);
    source.offsetKey = isXml ? offsetKey : "";
    if (!root.is_object())
        failAt(file, msg::notTiledFile());
}

void Element::fail(const Message& cause) const {
    const Json* name = find("name");
    const bool isNamed = name != nullptr && name->is_string() && *name != "";
    at_.fail(isNamed ? msg::about(inQuotes(text("name")), cause) : cause);
}

Message Element::describe(const Message& cause) const {
    try {
        fail(cause);
    } catch (const Error&) {
        return caughtMessage();
    }
}

const Json* Element::find(std::string_view key) const {
    const std::optional<JsonCursor> member = at_.given(key);
    return member ? &member->json() : nullptr;
}

std::string Element::text(std::string_view key, std::string_view fallback) const {
    const Json* value = find(key);
    if (value != nullptr && value->is_structured())
        fail(msg::shouldBeText(inQuotes(key)));
    if (value != nullptr && value->is_number_float()) // A script may write the id 3 as 3.0.
        return formatNumber(value->get<double>());
    return value == nullptr     ? std::string(fallback)
           : value->is_string() ? value->get<std::string>()
                                : formatJson(*value);
}

double Element::number(std::string_view key, Range valid, double fallback) const {
    const Json* value = find(key);
    if (value == nullptr)
        return fallback;
    const std::optional<double> parsed =
        value->is_number() ? value->get<double>() : parseNumber(text(key));
    if (!parsed || !valid.contains(*parsed))
        fail(msg::shouldBeNumber(inQuotes(key), formatNumber(valid.min), formatNumber(valid.max),
                                 inQuotes(text(key))));
    return *parsed;
}

double Element::required(std::string_view key, Range valid) const {
    if (!has(key))
        fail(msg::attributeMissing(inQuotes(key)));
    return number(key, valid);
}

Vec2 Element::point(std::string_view x, std::string_view y, Vec2 fallback) const {
    return {number(x, anyPlace, fallback.x), number(y, anyPlace, fallback.y)};
}

bool Element::flag(std::string_view key, bool fallback) const {
    return has(key) ? text(key) != "0" && text(key) != "false" : fallback;
}

std::optional<Color> Element::color(std::string_view key) const {
    const std::optional<Color> parsed = parseTiledColor(text(key));
    if (!parsed && !text(key).empty())
        fail(msg::shouldBeColor(inQuotes(key), inQuotes(text(key))));
    return parsed;
}

std::filesystem::path Element::path(std::string_view key) const {
    return pathFrom(file(), text(key));
}

Element Element::inner(const Json& part) const {
    if (!part.is_object())
        fail(msg::shouldBeObject(inQuotes(formatJson(part))));
    return Element(at_.within(part));
}

std::optional<Element> Element::child(std::string_view key) const {
    const Json* value = find(key);
    return value != nullptr ? std::optional(inner(*value)) : std::nullopt;
}

std::vector<Element> Element::list(std::string_view key) const {
    std::vector<Element> elements;
    const Json* value = find(key);
    if (value != nullptr && !value->is_array())
        fail(msg::shouldBeList(inQuotes(key)));
    for (std::size_t i = 0; value != nullptr && i < value->size(); ++i)
        elements.push_back(inner((*value)[i]));
    return elements;
}

CustomProperties Element::members() const {
    CustomProperties all;
    for (const auto& [name, value] : at_.json().items())
        all.emplace(name, toCustomValue(value));
    return all;
}

} // namespace duskline::tiled

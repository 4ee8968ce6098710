#include "exchange/tiled/element.h"

#include "base/files.h"
#include "base/text.h"

#include <duskline/error.h>

namespace duskline::tiled {

namespace {

bool findPathTo(const Json* sought, const Json& within, JsonPath& path) {
    if (&within == sought)
        return true;
    if (!within.is_structured())
        return false;
    std::size_t index = 0;
    for (auto part = within.begin(); part != within.end(); ++part, ++index) {
        if (!part->is_structured())
            continue;
        path.push_back(within.is_object() ? JsonPath::value_type(part.key()) : index);
        if (findPathTo(sought, *part, path))
            return true;
        path.pop_back();
    }
    return false;
}

} // namespace

std::optional<Color> parseTiledColor(std::string digits) {
    std::erase(digits, '#');
    return parseColor('#' + (digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits));
}

Document::Document(std::filesystem::path path, ImportLog& log)
    : file(std::move(path)), text(log.read(file)) {
    const std::size_t first = text.find_first_of("<{");
    root = first != std::string::npos && text[first] == '<' ? jsonFromXml(text, file)
                                                            : parseJson(text, file);
    if (!root.is_object())
        failAt(file, "is not a file of Tiled's");
}

void Element::fail(const std::string& cause) const {
    const Json* name = find("name");
    const std::string subject =
        name != nullptr && name->is_string() && *name != "" ? inQuotes(text("name")) + ": " : "";
    if (const Json* offset = find(offsetKey); offset && offset->is_number_unsigned())
        failAtOffset(document_->text, file(), offset->get<std::size_t>(), subject + cause);
    JsonPath path;
    findPathTo(json_, document_->root, path);
    failAtValue(document_->text, file(), path, subject + cause);
}

std::string Element::describe(const std::string& cause) const {
    try {
        fail(cause);
    } catch (const Error& error) {
        return error.what();
    }
}

const Json* Element::find(std::string_view key) const {
    const auto member = json_->find(key);
    return member == json_->end() || member->is_null() ? nullptr : &*member;
}

std::string Element::text(std::string_view key, std::string_view fallback) const {
    const Json* value = find(key);
    if (value != nullptr && value->is_structured())
        fail(inQuotes(key) + " should be a text");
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
        fail(inQuotes(key) + " should be a number from " + formatNumber(valid.min) + " to " +
             formatNumber(valid.max) + ", and is " + inQuotes(text(key)));
    return *parsed;
}

double Element::required(std::string_view key, Range valid) const {
    if (!has(key))
        fail(inQuotes(key) + " is missing");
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
        fail(inQuotes(key) + " should be a colour, and is " + inQuotes(text(key)));
    return parsed;
}

std::filesystem::path Element::path(std::string_view key) const {
    return pathFrom(file(), text(key));
}

Element Element::inner(const Json& part) const {
    if (!part.is_object())
        fail("expected an object in { }, found " + inQuotes(formatJson(part)));
    return {part, *document_};
}

std::optional<Element> Element::child(std::string_view key) const {
    const Json* value = find(key);
    return value != nullptr ? std::optional(inner(*value)) : std::nullopt;
}

std::vector<Element> Element::list(std::string_view key) const {
    std::vector<Element> elements;
    const Json* value = find(key);
    if (value != nullptr && !value->is_array())
        fail(inQuotes(key) + " should be a list");
    for (std::size_t i = 0; value != nullptr && i < value->size(); ++i)
        elements.push_back(inner((*value)[i]));
    return elements;
}

CustomProperties Element::members() const {
    CustomProperties all;
    for (const auto& [name, value] : json_->items())
        all.emplace(name, toCustomValue(value));
    return all;
}

} // namespace duskline::tiled

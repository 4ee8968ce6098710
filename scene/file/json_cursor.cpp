#include "scene/file/json_cursor.h"

#include "base/files.h"
#include "base/text.h"
#include "scene/messages.h"
#include <cassert>

namespace duskline {

namespace {

bool findPathTo(const Json* sought, const Json& within, JsonPath& path) {
    if (&within == sought)
        return true;
    if (!within.is_structured())
        return false;
    std::size_t index = 0;
    for (auto part = within.begin(); part != within.end(); ++part, ++index) {
        if (!part->is_structured() && &*part != sought)
            continue;
        path.push_back(within.is_object() ? JsonPath::value_type(part.key()) : index);
        if (findPathTo(sought, *part, path))
            return true;
        path.pop_back();
    }
    return false;
}

} // namespace

JsonPath JsonCursor::path() const {
    JsonPath path = placeholder_ != nullptr ? placeholder_->path() : JsonPath();
    [[maybe_unused]] const bool isFound = findPathTo(json_, *root_, path);
    assert(isFound);
    return path;
}

void JsonCursor::fail(const Message& cause) const {
    if (const auto offset =
            source_->offsetKey.empty() ? json_->end() : json_->find(source_->offsetKey);
        offset != json_->end() && offset->is_number_unsigned())
        failAtOffset(source_->text, source_->file, offset->get<std::size_t>(), cause);
    failAtValue(source_->text, source_->file, path(), cause);
}

void JsonCursor::failExpecting(const Message& expected) const {
    Message found = msg::anObject();
    if (json_->is_string())
        found = Message::verbatim(inQuotes(toText()));
    else if (json_->is_array())
        found = msg::aListOf(std::to_string(json_->size()));
    else if (!json_->is_object())
        found = Message::verbatim(formatJson(*json_));
    fail(msg::expected(expected, found));
}

bool JsonCursor::toBool() const {
    if (!json_->is_boolean())
        failExpecting(msg::aBoolean());
    return json_->get<bool>();
}

const std::string& JsonCursor::toText() const {
    if (!json_->is_string())
        failExpecting(msg::aText());
    return json_->get_ref<const std::string&>();
}

double JsonCursor::toNumber(Range valid) const {
    if (!json_->is_number())
        failExpecting(msg::aNumber());
    const auto number = json_->get<double>();
    if (!valid.contains(number))
        failExpecting(msg::aNumberInRange(formatNumber(valid.min), formatNumber(valid.max)));
    return number;
}

std::int64_t JsonCursor::toWhole(Range valid) const {
    const double number = toNumber(valid);
    if (number != std::floor(number))
        failExpecting(msg::aWholeNumber());
    return std::int64_t(number);
}

std::vector<double> JsonCursor::toNumbers(Range valid,
                                          std::initializer_list<std::size_t> lengths) const {
    if (!json_->is_array() || std::ranges::count(lengths, json_->size()) == 0)
        failExpecting(msg::aListOfNumbers(std::to_string(*lengths.begin())));
    std::vector<double> numbers;
    forEachElement([&](const JsonCursor& number) { numbers.push_back(number.toNumber(valid)); });
    return numbers;
}

Vec2 JsonCursor::toPoint(Range valid, bool oneNumberMeansBoth) const {
    if (json_->is_number() && oneNumberMeansBoth)
        return Vec2{1, 1} * toNumber(valid);
    if (!json_->is_array() || json_->size() != 2)
        failExpecting(msg::aPoint());
    const auto half = [&](std::size_t i) { return within((*json_)[i]).toNumber(valid); };
    return {half(0), half(1)};
}

Color JsonCursor::toColor() const {
    const std::optional<Color> color = json_->is_string() ? parseColor(toText()) : std::nullopt;
    if (!color)
        failExpecting(msg::aColor());
    return *color;
}

int JsonCursor::toChoice(std::span<const std::string_view> names) const {
    for (std::size_t i = 0; i < names.size(); ++i)
        if (json_->is_string() && equalIgnoringAsciiCase(toText(), names[i]))
            return int(i);
    std::string list;
    for (const std::string_view name : names.first(names.size() - 1))
        list += (list.empty() ? "" : ", ") + inQuotes(name);
    failExpecting(msg::eitherOf(list, inQuotes(names.back())));
}

std::optional<JsonCursor> JsonCursor::find(std::string_view key) const {
    const auto member = members().find(key);
    if (member == members().end())
        return std::nullopt;
    return within(member->second);
}

JsonCursor JsonCursor::require(std::string_view key) const {
    const std::optional<JsonCursor> member = find(key);
    if (!member)
        fail(msg::keyMissing(inQuotes(key)));
    return *member;
}

std::optional<JsonCursor> JsonCursor::given(std::string_view key) const {
    const std::optional<JsonCursor> member = find(key);
    return member && !member->json().is_null() ? member : std::nullopt;
}

std::string JsonCursor::textOr(std::string_view key, std::string_view fallback) const {
    const std::optional<JsonCursor> member = given(key);
    return member ? member->toText() : std::string(fallback);
}

double JsonCursor::numberOr(std::string_view key, Range valid, double fallback) const {
    const std::optional<JsonCursor> member = given(key);
    return member ? member->toNumber(valid) : fallback;
}

bool JsonCursor::boolOr(std::string_view key, bool fallback) const {
    const std::optional<JsonCursor> member = given(key);
    return member ? member->toBool() : fallback;
}

void JsonCursor::refuseKeysOtherThan(KeyList known) const {
    forEachMember([&](const std::string& key, const JsonCursor& value) {
        if (isAmong(key, known))
            return;
        std::string list;
        for (const std::string_view name : known)
            list += (list.empty() ? "" : ", ") + std::string(name);
        value.fail(msg::keyNotAllowed(list));
    });
}

int JsonCursor::requireFormat(std::string_view format, int version, const Message& kind) const {
    const std::optional<JsonCursor> named = json_->is_object() ? find("format") : std::nullopt;
    if (!named)
        fail(msg::wrongFormat(kind, inQuotes(format)));
    if (!named->json().is_string() || named->toText() != format)
        named->failExpecting(Message::verbatim(inQuotes(format)));
    const std::optional<JsonCursor> numbered = find("version");
    for (int known = 1; known <= version; ++known)
        if (!numbered || numbered->json() == known)
            return known;
    if (numbered->json().is_number() && numbered->json() > version)
        numbered->fail(msg::laterVersion(formatJson(numbered->json()), std::to_string(version)));
    numbered->failExpecting(version == 1 ? Message::verbatim("1")
                                         : msg::aVersion(std::to_string(version)));
}

const Json::object_t& JsonCursor::members() const {
    if (!json_->is_object())
        failExpecting(msg::anObjectInBraces());
    return json_->get_ref<const Json::object_t&>();
}

} // namespace duskline

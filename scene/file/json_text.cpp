#include "scene/file/json_text.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/file/json_limits.h"

#include <duskline/error.h>

#include "scene/messages.h"
#include <iterator>

namespace duskline {

namespace {

// Tells how far the parser has read, which its events do not.
class TextBuffer {
public:
    /// Its copies share one place.
    struct Iterator {
        // NOLINTBEGIN(readability-identifier-naming): the standard's names.
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;
        // NOLINTEND(readability-identifier-naming)

        const char** place;

        const char& operator*() const { return **place; }
        Iterator& operator++() {
            ++*place;
            return *this;
        }
        bool operator==(const Iterator& other) const { return *place == *other.place; }
    };

    TextBuffer(std::string_view text, std::size_t start)
        : first_(text.data()), next_(first_ + start), end_(first_ + text.size()) {}

    Iterator begin() { return {&next_}; }
    Iterator end() { return {&end_}; }
    [[nodiscard]] std::size_t lastRead() const {
        return std::size_t(std::max<std::ptrdiff_t>(next_ - first_ - 1, 0));
    }

private:
    const char* first_;
    const char* next_;
    const char* end_;
};

// Names the slips that people and their tools make; the parser's own words cover the rest. It has
// one id for all faults of syntax, so only those words tell some of them apart.
Message explainSyntaxError(std::string_view text, std::size_t offset, std::string message) {
    constexpr std::string_view space = " \t\r\n";
    const std::string_view rest = text.substr(offset);
    if (text.find_first_not_of(space) == std::string_view::npos)
        return msg::fileEmpty();
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        return msg::fileIsUtf16();
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>"))
        return msg::mergeConflict();
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
        return msg::jsonComment();
    if (message.find("unexpected end of input") != std::string::npos)
        return msg::jsonEndsEarly();
    const std::size_t previous = text.substr(0, offset).find_last_not_of(space);
    if ((rest.starts_with(']') || rest.starts_with('}')) && previous != std::string_view::npos &&
        text[previous] == ',')
        return msg::trailingComma();
    if (message.find("expected ']'") != std::string::npos ||
        message.find("expected '}'") != std::string::npos)
        return msg::commaMissing();
    if (message.find("UTF-8") != std::string::npos)
        return msg::jsonNotUtf8();
    if (message.find("after backslash") != std::string::npos)
        return msg::singleBackslash();

    const std::size_t dash = message.find(" - ");
    message.erase(0, dash == std::string::npos ? message.find("] ") + 2 : dash + 3);
    return msg::invalidJson(message.substr(0, std::min<std::size_t>(message.find("; last"), 99)));
}

// Builds the document from the parser's events, and can stop at a value to tell its line.
// NOLINTBEGIN(readability-identifier-naming): the parser chooses these names.
class Builder {
public:
    Builder(std::string_view text, const std::filesystem::path& file, JsonKind kind,
            std::size_t start = 0)
        : text_(text), file_(file), buffer_(text, start), kind_(kind), isWhole_(start == 0) {}

    Json build() {
        Json::sax_parse(buffer_.begin(), buffer_.end(), this, Json::input_format_t::json, isWhole_);
        return std::move(root_);
    }

    std::size_t offsetOf(const JsonPath& path) {
        sought_ = &path;
        build();
        return buffer_.lastRead();
    }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(Json::number_integer_t value) { return add(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(value); }
    bool binary(Json::binary_t& value) { return add(value); }
    bool start_object(std::size_t /*size*/) {
        if (skipped_ == 0 && !isDeferring())
            return add(Json::object());
        if (skipped_ == 0)
            open_.back().value->push_back(Json::binary({}, buffer_.lastRead()));
        ++skipped_;
        return true;
    }
    bool start_array(std::size_t /*size*/) {
        if (skipped_ == 0)
            return add(Json::array());
        ++skipped_;
        return true;
    }
    bool end_object() { return end_array(); }
    bool end_array() {
        if (skipped_ > 0)
            --skipped_;
        else
            open_.pop_back();
        return true;
    }
    bool key(std::string& name) {
        if (skipped_ > 0)
            return true;
        const auto [member, isNew] =
            open_.back().value->get_ref<Json::object_t&>().try_emplace(name);
        if (!isNew)
            fail(msg::keyDoubled(inQuotes(name)));
        open_.back().member = &*member;
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) {
        fail(explainSyntaxError(text_, buffer_.lastRead(), error.what()));
    }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Container {
        Json* value = nullptr;
        Json::object_t::value_type* member = nullptr; ///< The one being read, in an object.
    };

    /// Whether an object that starts here is in one of the long lists, and is not what is sought.
    [[nodiscard]] bool isDeferring() const {
        using Keys = std::initializer_list<std::string_view>; // With none for a list.
        const auto isUnder = [](std::span<const Container> open, Keys keys) {
            return std::ranges::equal(open, keys, {}, [](const Container& container) {
                return container.member != nullptr ? container.member->first : std::string_view();
            });
        };
        if (open_.size() < 4 || !open_.back().value->is_array())
            return false;
        const auto last = std::span(open_).last(4);
        const bool isInLongList =
            kind_ == JsonKind::Scene
                ? isUnder(open_, {"layers", "", "objects", ""}) ||
                      isUnder(open_, {"map", "imported", "layers", "", "objects", ""})
                : isUnder(last, {"layerInstances", "", "gridTiles", ""}) ||
                      isUnder(last, {"layerInstances", "", "autoLayerTiles", ""});
        if (!isInLongList)
            return false;
        return sought_ == nullptr || sought_->size() < open_.size() ||
               (*sought_)[open_.size() - 1] != JsonPath::value_type(open_.back().value->size());
    }

    template <class Value>
    bool add(Value&& value) {
        if (skipped_ > 0)
            return true;
        Json* slot = &root_;
        if (!open_.empty()) {
            const Container& parent = open_.back();
            slot =
                parent.member != nullptr ? &parent.member->second : &parent.value->emplace_back();
        }
        *slot = std::forward<Value>(value);
        if (sought_ != nullptr && isAt(*sought_))
            return false;
        if (slot->is_structured())
            open_.push_back({slot});
        return true;
    }

    [[nodiscard]] bool isAt(const JsonPath& path) const {
        return std::equal(open_.begin(), open_.end(), path.begin(), path.end(),
                          [](const Container& open, const JsonPath::value_type& step) {
                              using Step = JsonPath::value_type;
                              return step == (open.member != nullptr
                                                  ? Step(open.member->first)
                                                  : Step(open.value->size() - 1));
                          });
    }

    [[noreturn]] void fail(const Message& cause) const {
        failAtOffset(text_, file_, buffer_.lastRead(), cause);
    }

    std::string_view text_;
    const std::filesystem::path& file_;
    TextBuffer buffer_;
    Json root_;
    std::vector<Container> open_;
    const JsonPath* sought_ = nullptr;
    JsonKind kind_;
    bool isWhole_;
    std::size_t skipped_ = 0; ///< How deep it is in a deferred object.
};

} // namespace

Json parseJson(std::string_view text, const std::filesystem::path& file, JsonKind kind) {
    requireJsonWithinLimits(
        text, file, kind == JsonKind::Scene ? limits::objectsPerScene : limits::objectsPerMap);
    return Builder(text, file, kind).build();
}

Json parseDeferred(const Json& placeholder, std::string_view text,
                   const std::filesystem::path& file) {
    return Builder(text, file, JsonKind::Scene, std::size_t(placeholder.get_binary().subtype()))
        .build();
}

void failAtValue(std::string_view text, const std::filesystem::path& file, const JsonPath& path,
                 const Message& cause) {
    std::string place;
    for (const auto& step : path) {
        if (const auto* key = std::get_if<std::string>(&step))
            place += (place.empty() ? "" : ".") + *key;
        else
            place.append("[").append(std::to_string(std::get<std::size_t>(step))).append("]");
    }
    failAtOffset(text, file, Builder(text, file, JsonKind::Scene).offsetOf(path),
                 place.empty() ? cause : msg::about(place, cause));
}

std::string formatJson(const Json& value) {
    if (!value.is_structured())
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string text;
    for (const auto& item : value.items()) {
        text += text.empty() ? "" : ", ";
        if (value.is_object())
            text += formatJson(item.key()) + ": ";
        text += formatJson(item.value());
    }
    return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

CustomValue toCustomValue(const Json& json) {
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_string())
        return json.get<std::string>();
    // A game's 64-bit id would lose digits as a double.
    constexpr double exactBelow = 1e15;
    if (json.is_number() && std::abs(json.get<double>()) < exactBelow)
        return json.get<double>();
    return JsonText{formatJson(json)};
}

} // namespace duskline

#pragma once

#include "scene/file/json_text.h"
#include "scene/messages.h"
#include "scene/property.h"

namespace duskline {

using KeyList = std::initializer_list<std::string_view>;

inline bool isAmong(std::string_view key, KeyList keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

/// A value in a JSON document that knows where it stands, so that it can say what is wrong with it.
/// It must not outlive its document or, within a deferred element, the visit to that.
class JsonCursor {
public:
    struct Source {
        std::string_view text;
        std::filesystem::path file;
        /// In a document that was made from XML, each object has its offset in the text here.
        std::string_view offsetKey{};
    };

    JsonCursor(const Json& root, const Source& source)
        : json_(&root), root_(&root), source_(&source) {}

    [[nodiscard]] const Json& json() const { return *json_; }

    [[nodiscard]] const Source& source() const { return *source_; }
    /// For a value that lies somewhere within this one.
    [[nodiscard]] JsonCursor within(const Json& part) const {
        JsonCursor cursor = *this;
        cursor.json_ = &part;
        return cursor;
    }

    [[noreturn]] void fail(const Message& cause) const;
    [[noreturn]] void failExpecting(const Message& expected) const;

    [[nodiscard]] bool toBool() const;
    [[nodiscard]] const std::string& toText() const;
    [[nodiscard]] double toNumber(Range valid) const;
    [[nodiscard]] std::int64_t toWhole(Range valid) const;
    /// A list that has one of these lengths.
    [[nodiscard]] std::vector<double> toNumbers(Range valid,
                                                std::initializer_list<std::size_t> lengths) const;
    [[nodiscard]] Vec2 toPoint(Range valid, bool oneNumberMeansBoth = false) const;
    [[nodiscard]] Color toColor() const;
    /// The index of the name that it holds.
    [[nodiscard]] int toChoice(std::span<const std::string_view> names) const;

    [[nodiscard]] std::optional<JsonCursor> find(std::string_view key) const;
    [[nodiscard]] JsonCursor require(std::string_view key) const;

    /// Like find(), but a null counts as missing.
    [[nodiscard]] std::optional<JsonCursor> given(std::string_view key) const;
    [[nodiscard]] std::string textOr(std::string_view key, std::string_view fallback = {}) const;
    [[nodiscard]] double numberOr(std::string_view key, Range valid, double fallback) const;
    [[nodiscard]] bool boolOr(std::string_view key, bool fallback) const;
    void refuseKeysOtherThan(KeyList known) const;

    /// Checks a document's "format", and gives its "version", which is 1 if it has none. `kind` is
    /// how a message calls such a file.
    int requireFormat(std::string_view format, int version, const Message& kind) const;

    /// Calls visit(key, cursor) for each member of an object.
    template <class Visitor>
    void forEachMember(Visitor visit) const {
        for (const auto& [key, value] : members())
            visit(key, within(value));
    }

    /// Calls visit(cursor) for each element of an array.
    template <class Visitor>
    void forEachElement(Visitor visit) const {
        if (!json_->is_array())
            failExpecting(msg::aList());
        for (const Json& element : json_->get_ref<const Json::array_t&>()) {
            if (!isDeferred(element)) {
                visit(within(element));
                continue;
            }
            const Json parsed = parseDeferred(element, source_->text, source_->file);
            const JsonCursor placeholder = within(element);
            JsonCursor cursor(parsed, *source_);
            cursor.placeholder_ = &placeholder;
            visit(std::as_const(cursor));
        }
    }

    /// The same for the array under a key, if there is one.
    template <class Visitor>
    void forEachIn(std::string_view key, Visitor visit) const {
        if (const std::optional<JsonCursor> list = given(key))
            list->forEachElement(visit);
    }

private:
    [[nodiscard]] const Json::object_t& members() const;
    /// By a search, since only a fault needs it.
    [[nodiscard]] JsonPath path() const;

    const Json* json_;
    const Json* root_;
    const Source* source_;
    const JsonCursor* placeholder_ = nullptr; ///< Where the root stands, if it was deferred.
};

} // namespace duskline

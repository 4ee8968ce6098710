#pragma once

#include "exchange/import/common/import_log.h"
#include "scene/file/json_cursor.h"
#include "scene/property.h"

#include <nlohmann/json.hpp>

namespace duskline::tiled {

constexpr Range anyPlace{-limits::coordinate, limits::coordinate};
constexpr Range anyGid{0, 0xffffffff};

/// A map, a tileset or a template. One in XML is put in the shape of Tiled's JSON, so that one
/// reader serves both.
struct Document {
    /// Throws an Error.
    Document(std::filesystem::path path, ImportLog& log);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    std::filesystem::path file;
    std::string text;
    Json root;
    JsonCursor::Source source;

    [[nodiscard]] JsonCursor cursor() const { return {root, source}; }
};

/// Tiled's conventions on top of a JsonCursor: a number or a flag may be a text, as in XML, and a
/// value that is missing is the fallback. One that is wrong throws an Error that names its line.
class Element {
public:
    explicit Element(const Document& document) : at_(document.cursor()) {}

    [[nodiscard]] const Json* find(std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
    [[nodiscard]] std::string text(std::string_view key, std::string_view fallback = {}) const;
    [[nodiscard]] double number(std::string_view key, Range valid, double fallback = 0) const;
    [[nodiscard]] double required(std::string_view key, Range valid) const;
    [[nodiscard]] Vec2 point(std::string_view x, std::string_view y, Vec2 fallback = {}) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
    [[nodiscard]] std::optional<Color> color(std::string_view key) const;
    /// Relative to the file that holds this.
    [[nodiscard]] std::filesystem::path path(std::string_view key) const;
    /// Its class, under whichever name this version of Tiled gave that.
    [[nodiscard]] std::string className() const { return text("type", text("class")); }
    /// Its own keys and values, which is how JSON held properties before Tiled 1.2.
    [[nodiscard]] CustomProperties members() const;

    [[nodiscard]] std::optional<Element> child(std::string_view key) const;
    [[nodiscard]] std::vector<Element> list(std::string_view key) const;
    /// Something within this, which must be an object.
    [[nodiscard]] Element inner(const Json& part) const;

    [[nodiscard]] const std::filesystem::path& file() const { return at_.source().file; }
    /// What fail() would say.
    [[nodiscard]] Message describe(const Message& cause) const;
    [[noreturn]] void fail(const Message& cause) const;

private:
    explicit Element(const JsonCursor& at) : at_(at) {}

    JsonCursor at_;
};

/// From "#AARRGGBB" or "#RRGGBB", with or without the mark.
std::optional<Color> parseTiledColor(std::string digits);

/// Defined with the XML reader. Each object in the result has its offset in the text under this
/// key.
constexpr std::string_view offsetKey = "@offset";
Json jsonFromXml(std::string_view text, const std::filesystem::path& file);

} // namespace duskline::tiled

#include "base/files.h"
#include "base/text.h"
#include "exchange/import/common/xml.h"
#include "exchange/import/sheets/frames.h"

#include "exchange/messages.h"
#include <sstream>

namespace duskline::sheets {

namespace {

/// A <dict>, whose children are keys and values in turn.
class Dictionary {
public:
    Dictionary(pugi::xml_node node, std::string_view text, const std::filesystem::path& file)
        : node_(node), text_(text), file_(file) {}

    [[nodiscard]] pugi::xml_node find(std::string_view key) const {
        for (const pugi::xml_node& name : node_.children("key"))
            if (name.text().get() == key)
                return name.next_sibling();
        return {};
    }
    [[nodiscard]] bool has(std::string_view key) const { return !find(key).empty(); }
    [[nodiscard]] std::string text(std::string_view key) const { return find(key).text().get(); }
    [[nodiscard]] bool flag(std::string_view key) const {
        return std::string_view(find(key).name()) == "true";
    }
    [[nodiscard]] Dictionary inner(pugi::xml_node node) const { return {node, text_, file_}; }

    /// From a number, or from a text such as "{{1, 2}, {3, 4}}". Infinity for a word that is none.
    [[nodiscard]] std::vector<double> numbers(std::string_view key) const {
        std::string plain = text(key);
        std::ranges::replace_if(
            plain, [](char c) { return c == '{' || c == '}' || c == ','; }, ' ');
        std::istringstream words(plain);
        std::vector<double> found;
        for (std::string word; words >> word;)
            found.push_back(parseNumber(word).value_or(std::numeric_limits<double>::infinity()));
        return found;
    }
    /// Zeros if the key is missing.
    [[nodiscard]] std::vector<double> numbers(std::string_view key, std::size_t count) const {
        std::vector<double> found = numbers(key);
        if (!has(key))
            found.resize(count);
        if (found.size() != count ||
            std::ranges::any_of(found, [](double n) { return std::abs(n) > limits::imageSide; }))
            failAtOffset(text_, file_, std::size_t(find(key).offset_debug()),
                         msg::plistNumbers(inQuotes(key), std::to_string(count),
                                           std::to_string(limits::imageSide), inQuotes(text(key))));
        return found;
    }
    [[nodiscard]] Vec2 point(std::string_view key) const {
        const std::vector<double> pair = numbers(key, 2);
        return {pair[0], pair[1]};
    }
    [[nodiscard]] Vec2 point(std::string_view x, std::string_view y) const {
        return {numbers(x, 1)[0], numbers(y, 1)[0]};
    }
    [[nodiscard]] Rings mesh() const {
        const std::vector<double> places = numbers("verticesUV");
        Ring vertices;
        for (std::size_t i = 0; i + 1 < places.size(); i += 2)
            vertices.push_back({places[i], places[i + 1]});
        std::optional<Rings> outline = outlineOfMesh(vertices, numbers("triangles"));
        if (!outline)
            failAtOffset(text_, file_, std::size_t(find("triangles").offset_debug()),
                         msg::badMesh(std::to_string(limits::trianglesPerFrame)));
        return std::move(*outline);
    }

private:
    pugi::xml_node node_;
    std::string_view text_;
    const std::filesystem::path& file_;
};

// The formats are told apart by their keys, since format 0 has no number.
Tile readFrame(const std::string& name, const Dictionary& at) {
    const bool isFormat3 = at.has("textureRect");
    Vec2 corner = at.point("x", "y");
    Vec2 size = at.point("width", "height");
    Vec2 whole = at.point("originalWidth", "originalHeight");
    Vec2 shift = at.point("offsetX", "offsetY");
    if (isFormat3 || at.has("frame")) {
        const std::vector<double> box = at.numbers(isFormat3 ? "textureRect" : "frame", 4);
        corner = {box[0], box[1]};
        size = at.has("spriteSize") ? at.point("spriteSize") : Vec2{box[2], box[3]};
        whole = at.point(isFormat3 ? "spriteSourceSize" : "sourceSize");
        shift = at.point(isFormat3 ? "spriteOffset" : "offset");
    }
    Tile tile = frameAt(name, corner, size, at.flag(isFormat3 ? "textureRotated" : "rotated"));
    whole = {std::round(std::abs(whole.x)), std::round(std::abs(whole.y))};
    if (whole.x > 0 && whole.y > 0) {
        // The offset runs from centre to centre, with y up.
        const Vec2 offset = (whole - size) / 2 + Vec2{shift.x, -shift.y};
        tile.size = whole;
        tile.offset = {std::floor(offset.x + 0.5), std::floor(offset.y + 0.5)};
    }
    if (at.has("anchor"))
        tile.pivot = pivotAt({at.point("anchor").x, 1 - at.point("anchor").y});
    if (at.has("triangles"))
        tile.mask = at.mesh();
    return tile;
}

} // namespace

FrameList readPlist(std::string_view text, const std::filesystem::path& file) {
    if (text.starts_with("bplist"))
        failAt(file, msg::binaryPlist());
    const pugi::xml_document document = parseXml(text, file);
    const Dictionary root(document.child("plist").child("dict"), text, file);
    if (!root.has("frames"))
        failAt(file, msg::notASheet());

    FrameList list;
    const Dictionary metadata = root.inner(root.find("metadata"));
    list.pages = {{metadata.text(metadata.has("realTextureFileName") ? "realTextureFileName"
                                                                     : "textureFileName")}};
    list.premultiplied = metadata.flag("premultiplyAlpha");
    for (const pugi::xml_node& key : root.find("frames").children("key")) {
        const Dictionary frame = root.inner(key.next_sibling());
        Tile tile = readFrame(key.text().get(), frame);
        list.frames.push_back(tile);
        for (const pugi::xml_node& alias : frame.find("aliases").children("string")) {
            tile.name = alias.text().get();
            list.frames.push_back(tile);
        }
    }
    return list;
}

} // namespace duskline::sheets

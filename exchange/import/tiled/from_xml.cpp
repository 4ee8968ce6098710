#include "exchange/import/common/xml.h"
#include "exchange/import/tiled/element.h"

#include <sstream>

namespace duskline::tiled {

namespace {

Json convert(const pugi::xml_node& node);

Json located(const pugi::xml_node& node) {
    return {{offsetKey, std::size_t(std::max<std::ptrdiff_t>(node.offset_debug(), 0))}};
}

Json listOf(const pugi::xml_node& node, const char* tag) {
    Json list = Json::array();
    for (const pugi::xml_node& child : node.children(tag))
        list.push_back(convert(child));
    return list;
}

Json pointsOf(const pugi::xml_node& node) {
    Json points = Json::array();
    std::istringstream pairs(node.attribute("points").value());
    for (std::string pair; points.size() <= limits::pointsPerShape && pairs >> pair;) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        Json& point = points.emplace_back(located(node));
        point["x"] = pair.substr(0, comma);
        point["y"] = pair.substr(comma + 1);
    }
    return points;
}

Json cellsOf(const pugi::xml_node& node, bool isEncoded) {
    if (isEncoded)
        return node.text().get();
    Json gids = Json::array();
    for (const pugi::xml_node& tile : node.children("tile"))
        gids.push_back(tile.attribute("gid").as_llong());
    return gids;
}

void addData(Json& layer, const pugi::xml_node& data) {
    const bool isEncoded = !data.attribute("encoding").empty();
    layer["encoding"] = data.attribute("encoding").value();
    layer["compression"] = data.attribute("compression").value();
    layer["data"] = cellsOf(data, isEncoded);
    Json chunks = Json::array();
    for (const pugi::xml_node& chunk : data.children("chunk"))
        chunks.emplace_back(convert(chunk))["data"] = cellsOf(chunk, isEncoded);
    layer["chunks"] = std::move(chunks);
}

void addImage(Json& owner, const pugi::xml_node& image) {
    constexpr std::array<std::pair<const char*, const char*>, 4> keys{
        {{"source", "image"},
         {"width", "imagewidth"},
         {"height", "imageheight"},
         {"trans", "transparentcolor"}}};
    for (const auto& [attribute, key] : keys)
        if (!image.attribute(attribute).empty())
            owner[key] = image.attribute(attribute).value();
    if (!image.child("data").empty())
        owner["embeddedimage"] = image.child("data").text().get();
}

void addChild(Json& parent, std::string_view parentTag, const pugi::xml_node& child) {
    const std::string tag = child.name();
    const auto append = [&](const char* key) -> Json& {
        if (!parent[key].is_array())
            parent[key] = Json::array();
        return parent[key].emplace_back(convert(child));
    };
    const bool holdsLayers = parentTag == "map" || parentTag == "group";
    if (holdsLayers &&
        (tag == "layer" || tag == "objectgroup" || tag == "imagelayer" || tag == "group"))
        append("layers")["type"] = tag == "layer" ? "tilelayer" : tag;
    else if (tag == "tileset" && parentTag == "map")
        append("tilesets");
    else if (tag == "tile" && parentTag == "tileset")
        append("tiles");
    else if (tag == "object" && parentTag == "objectgroup")
        append("objects");
    else if (tag == "item")
        append("items");
    else if (tag == "properties")
        parent[tag] = listOf(child, "property");
    else if (tag == "animation")
        parent[tag] = listOf(child, "frame");
    else if (tag == "polygon" || tag == "polyline")
        parent[tag] = pointsOf(child);
    else if (tag == "ellipse" || tag == "point" || tag == "capsule")
        parent[tag] = true;
    else if (tag == "image")
        addImage(parent, child);
    else if (tag == "data")
        addData(parent, child);
    else if (parentTag != "chunk")
        parent[tag] = convert(child);
}

Json convert(const pugi::xml_node& node) {
    const std::string_view tag = node.name();
    Json json = Json::object();
    for (const pugi::xml_attribute& attribute : node.attributes())
        json[attribute.name()] = attribute.value();
    json.update(located(node));
    if (tag == "text")
        json["text"] = node.text().get();
    else if ((tag == "property" || tag == "item") && !json.contains("value") &&
             !node.text().empty())
        json["value"] = node.text().get();
    for (const pugi::xml_node& child : node.children())
        if (child.type() == pugi::node_element)
            addChild(json, tag, child);
    return json;
}

} // namespace

Json jsonFromXml(std::string_view text, const std::filesystem::path& file) {
    const pugi::xml_document document = parseXml(text, file);
    Json root = convert(document.document_element());
    root["type"] = document.document_element().name();
    return root;
}

} // namespace duskline::tiled

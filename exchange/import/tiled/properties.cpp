#include "exchange/import/tiled/properties.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/import/common/xml.h"
#include "exchange/messages.h"
#include "scene/file/json_cursor.h"

namespace duskline::tiled {

namespace {

namespace fs = std::filesystem;

std::set<fs::path> projectsIn(const fs::path& folder) {
    std::set<fs::path> projects;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable))
        if (equalIgnoringAsciiCase(toUtf8(entry.path().extension()), ".tiled-project"))
            projects.insert(entry.path());
    return projects;
}

bool holds(const Element& project, const fs::path& map) {
    const Json* folders = project.find("folders");
    if (folders == nullptr || !folders->is_array() || folders->empty())
        return true;
    return project.file().parent_path() == map.parent_path() ||
           std::ranges::any_of(*folders, [&](const Json& folder) {
               return folder.is_string() &&
                      toUtf8(map).starts_with(
                          toUtf8(pathFrom(project.file(), folder.get<std::string>()) / ""));
           });
}

/// XML gives every value as a text, and JSON gives a class's members with no types.
Json typedValue(const std::string& type, const Json& value) {
    if (!value.is_string())
        return value;
    const auto& text = value.get_ref<const std::string&>();
    if (type == "bool")
        return text != "0" && text != "false";
    const bool looksLikeColor = type.empty() && text.size() == 9 && text.front() == '#';
    if (const auto color = type == "color" || looksLikeColor ? parseTiledColor(text) : std::nullopt)
        return formatColor(*color);
    const bool isNumber = type == "int" || type == "float" || type == "object";
    const std::optional<double> number = isNumber ? parseNumber(text) : std::nullopt;
    return number ? parseJson(formatNumber(*number), {}) : value;
}

} // namespace

PropertyReader::PropertyReader(const fs::path& map, ImportLog& log) {
    for (fs::path folder = map.parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        for (const fs::path& file : projectsIn(folder)) {
            const Document document(file, log);
            if (const Element project(document); holds(project, map)) {
                readProject(project, log);
                return;
            }
        }
    }
}

void PropertyReader::readProject(const Element& project, ImportLog& log) {
    project_ = project.file();
    if (!project.text("objectTypesFile").empty() &&
        !log.faultIfMissing(project.path("objectTypesFile")))
        readObjectTypes(project.path("objectTypesFile"), log);
    for (const Element& type : project.list("propertyTypes"))
        for (const Element& member : type.list("members"))
            classes_[type.text("name")][member.text("name")] = {
                member.text("type"), member.text("propertyType", member.text("propertytype")),
                member.has("value") ? *member.find("value") : Json("")};
}

// Before Tiled 1.9, the defaults of objects had a file of their own.
void PropertyReader::readObjectTypes(const fs::path& file, ImportLog& log) {
    const std::string text = log.read(file);
    if (!equalIgnoringAsciiCase(toUtf8(file.extension()), ".json")) {
        const pugi::xml_document document = parseXml(text, file);
        for (const pugi::xml_node& type : document.document_element().children("objecttype"))
            for (const pugi::xml_node& member : type.children("property"))
                if (const pugi::xml_attribute value = member.attribute("default"))
                    classes_[type.attribute("name").value()][member.attribute("name").value()] = {
                        member.attribute("type").as_string("string"), {}, value.value()};
        return;
    }
    const JsonCursor::Source source{text, file};
    const Json types = parseJson(text, file);
    JsonCursor(types, source).forEachElement([&](const JsonCursor& type) {
        type.forEachIn("properties", [&](const JsonCursor& member) {
            if (const std::optional<JsonCursor> value = member.given("value"))
                classes_[type.textOr("name")][member.textOr("name")] = {
                    member.textOr("type"), member.textOr("propertytype"), value->json()};
        });
    });
}

Json PropertyReader::completed(const Member& member, std::vector<std::string_view>& within) const {
    // Classes within classes multiply.
    if (++valuesMade_ > limits::jsonValues / 4 || within.size() > limits::jsonNesting / 4)
        failAt(project_, msg::classesTooLarge(std::to_string(limits::jsonValues / 4),
                                              std::to_string(limits::jsonNesting / 4)));
    if (!member.value.is_object())
        return typedValue(member.type, member.value);
    const auto known = classes_.find(member.className);
    const bool hasDefaults =
        known != classes_.end() && std::ranges::count(within, member.className) == 0;
    Class members = hasDefaults ? known->second : Class();
    for (const auto& [name, value] : member.value.items()) {
        Json& held = members[name].value;
        if (held.is_object() && value.is_object())
            held.merge_patch(value);
        else
            held = value;
    }
    if (hasDefaults)
        within.push_back(member.className);
    Json whole = Json::object();
    for (const auto& [name, inner] : members)
        whole[name] = completed(inner, within);
    if (hasDefaults)
        within.pop_back();
    return whole;
}

Json PropertyReader::valueOf(const Element& property) const {
    const std::string type = property.text("type", "string");
    const Json* value = property.find("value");
    if (type == "list") {
        Json items = Json::array();
        for (const Element& item : property.list(property.has("items") ? "items" : "value"))
            items.push_back(valueOf(item));
        return items;
    }
    if (type != "class")
        return value != nullptr ? typedValue(type, *value) : Json("");
    std::vector<std::string_view> within;
    Json members = completed(
        {type, property.text("propertytype"), value != nullptr ? *value : Json::object()}, within);
    setMembers(members, property);
    return members;
}

// XML names only the members that differ, also within a member.
void PropertyReader::setMembers(Json& members, const Element& property) const {
    if (!members.is_object())
        return;
    for (const Element& member : property.list("properties")) {
        if (Json& held = members[member.text("name")];
            held.is_object() && member.text("type") == "class")
            setMembers(held, member);
        else
            held = valueOf(member);
    }
}

CustomProperties PropertyReader::ownOf(const Element& owner) const {
    if (const Json* named = owner.find("properties"); named && named->is_object())
        return owner.inner(*named).members();
    CustomProperties all;
    for (const Element& property : owner.list("properties"))
        all.insert_or_assign(property.text("name"), toCustomValue(valueOf(property)));
    return all;
}

CustomProperties PropertyReader::of(const Element& owner, const std::string& className) const {
    CustomProperties all = ownOf(owner);
    addDefaults(className, all);
    return all;
}

void PropertyReader::addDefaults(const std::string& className, CustomProperties& properties) const {
    const auto known = classes_.find(className);
    if (known == classes_.end())
        return;
    std::vector<std::string_view> within{className};
    for (const auto& [name, member] : known->second)
        if (!properties.contains(name))
            properties.emplace(name, toCustomValue(completed(member, within)));
}

} // namespace duskline::tiled

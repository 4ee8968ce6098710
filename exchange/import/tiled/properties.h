#pragma once

#include "exchange/import/tiled/element.h"

namespace duskline::tiled {

/// Reads custom properties. A map holds only those that differ from their class's defaults, which
/// are in its Tiled project.
class PropertyReader {
public:
    /// Finds the project in the map's folder or above it, if there is one. Throws an Error.
    PropertyReader(const std::filesystem::path& map, ImportLog& log);

    /// What a map, a layer, a tile or an object says for itself.
    [[nodiscard]] CustomProperties ownOf(const Element& owner) const;
    /// The same, with the defaults of its class.
    [[nodiscard]] CustomProperties of(const Element& owner, const std::string& className) const;
    /// Adds those that `properties` lacks.
    void addDefaults(const std::string& className, CustomProperties& properties) const;

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): it mistakes how a Json is destroyed.
    struct Member {
        std::string type;
        std::string className; ///< Of a member that is a class itself.
        Json value;
    };
    using Class = std::map<std::string, Member>;

    void readProject(const Element& project, ImportLog& log);
    void readObjectTypes(const std::filesystem::path& file, ImportLog& log);
    [[nodiscard]] Json valueOf(const Element& property) const;
    void setMembers(Json& members, const Element& property) const;
    [[nodiscard]] Json completed(const Member& member, std::vector<std::string_view>& within) const;

    std::map<std::string, Class, std::less<>> classes_;
    std::filesystem::path project_;
    mutable std::size_t valuesMade_ = 0;
};

} // namespace duskline::tiled

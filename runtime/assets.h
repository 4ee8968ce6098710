#pragma once

#include "image/picture.h"
#include "scene/effect_definition.h"
#include "scene/problems.h"

#include <unordered_map>

namespace duskline {

/// The pictures and effects that a scene names, read once each.
class Assets {
public:
    /// Reads what `scene` names and is not here yet. A file that cannot be read is remembered
    /// with its cause.
    void loadFor(const Scene& scene);
    /// Reads a picture or an effect afresh, and returns why that failed, or nothing. A failure
    /// keeps what was read before.
    std::string reload(Kind kind, const std::string& path);

    // These are null for what has not been loaded, or could not be.
    [[nodiscard]] const Picture* picture(const std::string& path) const;
    [[nodiscard]] const EffectDefinition* effect(const std::string& path) const;
    /// With the maps that the sprite names, or else those found beside its image.
    [[nodiscard]] Surface surfaceOf(const Sprite& sprite) const;

    /// What each file on the disk feeds: a change to `file` calls for reload(kind, path).
    struct Source {
        std::string file;
        Kind kind;
        std::string path;
    };
    [[nodiscard]] std::vector<Source> sources() const;

    /// An error for each file of `scene` that could not be read, and a warning for each parameter
    /// that its effect does not have.
    [[nodiscard]] std::vector<Problem> problems(const Scene& scene) const;

private:
    struct Entry {
        Kind kind = Kind::ImagePath;
        std::shared_ptr<const Picture> picture;
        std::shared_ptr<const EffectDefinition> effect;
        std::string error;
        std::string normalMap; ///< Found by name, if at all.
        std::string glowMap;
    };

    [[nodiscard]] const Entry* find(const std::string& path) const;
    void findMaps(const std::string& image, Entry& entry);
    void addParameterProblems(const Object& owner, const CustomEffect& custom,
                              std::vector<Problem>& found) const;

    std::unordered_map<std::string, Entry> entries_;
};

/// What "duskline check" and the editor report without drawing.
std::vector<Problem> allProblems(const Scene& scene, const Assets& assets);

} // namespace duskline

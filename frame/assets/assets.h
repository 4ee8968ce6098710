#pragma once

#include "frame/assets/file_source.h"
#include "frame/sheets/sheet_art.h"
#include "scene/effect_definition.h"
#include "scene/model.h"

#include "base/message.h"
#include <unordered_map>

namespace duskline {

class PicturePool;
class ThingCache;
struct Surroundings;

/// The pictures and effects that a scene names, read once each.
class Assets {
public:
    Assets() = default;
    explicit Assets(FileSource source, std::shared_ptr<PicturePool> pool = {})
        : source_(std::move(source)), pool_(std::move(pool)) {}

    /// Reads what `scene` names and is not here yet. A file that cannot be read is remembered
    /// with its cause.
    void loadFor(const Scene& scene);
    /// Frees what `scene` does not name.
    void dropUnusedBy(const Scene& scene);
    /// Like loadFor(), for sheets alone, which is quick.
    void loadSheets(const Sheets& sheets);
    /// Reads a picture or an effect afresh, and returns why that failed, or nothing. A failure
    /// keeps what was read before.
    Message reload(Kind kind, const std::string& path);

    // These are null for what has not been loaded, or could not be.
    [[nodiscard]] const Picture* picture(const std::string& path) const;
    [[nodiscard]] const EffectDefinition* effect(const std::string& path) const;
    [[nodiscard]] const SheetArt* artOf(std::string_view sheet) const;
    /// Why a file could not be read, or nothing.
    [[nodiscard]] const Message& errorOf(const std::string& path) const;

    // The map that is `named` for an image, or else the one found beside it, or nothing.
    [[nodiscard]] const std::string& normalMapOf(const std::string& image,
                                                 const std::string& named) const;
    [[nodiscard]] const std::string& emissiveMapOf(const std::string& image,
                                                   const std::string& named) const;

    /// Its image or its frame, with their maps. `time` is how far its animation has run.
    [[nodiscard]] Surface surfaceOf(const Sprite& sprite, double time = 0) const;
    /// Before it is scaled; nothing for a sprite that has none.
    [[nodiscard]] Vec2 sizeOf(const Sprite& sprite) const;
    /// From (u, v) on that surface to the scene.
    [[nodiscard]] Affine frameOf(const Sprite& sprite, double hour, double time) const;
    /// Another value whenever a sheet, or one of its images, has changed.
    [[nodiscard]] const Shared<SheetArts>& sheetArts() const { return arts_; }

    /// Copies share it.
    [[nodiscard]] ThingCache& thingCache() const { return *things_; }

    /// Where the scene's (0, 0) lies in its world. Weather is fixed to that.
    [[nodiscard]] Vec2 origin() const { return origin_; }
    /// Null unless it is a level of a world.
    [[nodiscard]] const std::shared_ptr<const Surroundings>& surroundings() const {
        return surroundings_;
    }
    void setPlace(Vec2 origin, std::shared_ptr<const Surroundings> surroundings) {
        origin_ = origin;
        surroundings_ = std::move(surroundings);
    }

    /// What each file on the disk feeds: a change to `file` calls for reload(kind, path).
    struct Source {
        std::string file;
        Kind kind;
        std::string path;
    };
    [[nodiscard]] std::vector<Source> sources() const;

private:
    struct Entry {
        Kind kind = Kind::ImagePath;
        std::shared_ptr<const Picture> picture;
        std::shared_ptr<const EffectDefinition> effect;
        Message error;
        std::string normalMap; ///< Found by name, if at all.
        std::string emissiveMap;
    };

    static std::shared_ptr<ThingCache> newThingCache();
    [[nodiscard]] const Entry* find(const std::string& path) const;
    void findMaps(const std::string& image, Entry& entry);
    void read(Kind kind, const std::string& path);
    void readEmbedded(const SheetImage& image);
    void refreshSheets();

    FileSource source_;
    std::shared_ptr<PicturePool> pool_;
    Vec2 origin_;
    std::shared_ptr<const Surroundings> surroundings_;
    std::unordered_map<std::string, Entry> entries_;
    Sheets sheets_;
    Shared<SheetArts> arts_;
    std::shared_ptr<ThingCache> things_ = newThingCache();
};

} // namespace duskline

#include "frame/assets/assets.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/text.h"
#include "frame/assets/picture_pool.h"
#include "frame/things/thing_cache.h"
#include "resources/built_in_effects.h"
#include "scene/placement.h"
#include "scene/walk.h"

#include "frame/messages.h"
#include <duskline/error.h>

namespace duskline {

namespace {

constexpr std::array<std::string_view, 2> normalSuffixes{"_n", "_normal"};
constexpr std::array<std::string_view, 3> glowSuffixes{"_e", "_emissive", "_glow"};

std::vector<std::string> namesBeside(const std::string& image,
                                     std::span<const std::string_view> suffixes) {
    const std::filesystem::path file = pathFromUtf8(image);
    const std::string stem = toUtf8(file.parent_path() / file.stem());
    std::vector<std::string> names;
    for (const std::string_view suffix : suffixes) {
        names.push_back(stem + std::string(suffix) + ".png");
        if (file.extension() != ".png")
            names.push_back(stem + std::string(suffix) + toUtf8(file.extension()));
    }
    return names;
}

/// Whether most of what is not black or transparent is about a unit long and faces the viewer.
bool looksLikeNormals(const Image& image) {
    std::size_t painted = 0;
    std::size_t unit = 0;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        const std::uint8_t* pixel = &image.rgba[i];
        if (pixel[3] < 255 || pixel[0] + pixel[1] + pixel[2] == 0)
            continue;
        const int x = pixel[0] - 128;
        const int y = pixel[1] - 128;
        const int z = pixel[2] - 128;
        ++painted;
        unit += z > 0 && Range{96 * 96, 160 * 160}.contains(x * x + y * y + z * z) &&
                        2 * z > std::max(x, y)
                    ? 1
                    : 0;
    }
    return 3 * unit >= 2 * painted;
}

std::shared_ptr<const EffectDefinition> loadEffect(const std::string& path,
                                                   const FileSource& source) {
    if (!path.starts_with(builtInPrefix)) {
        const std::filesystem::path file = pathFromUtf8(path);
        if (file.extension() == ".glsl")
            failAt(file, msg::shaderIsNoManifest());
        std::string manifest = source.read(file, limits::effectFileBytes);
        return std::make_shared<EffectDefinition>(
            file, std::move(manifest),
            source.read(EffectDefinition::shaderBeside(file), limits::effectFileBytes));
    }
    const std::string name = path.substr(builtInPrefix.size());
    if (std::ranges::count(builtInEffects, name) == 0)
        throw Failure(msg::noSuchBuiltInEffect(inQuotes(path)));
    return std::make_shared<EffectDefinition>(name + ".effect",
                                              std::string(embeddedEffect(name + ".effect")),
                                              std::string(embeddedEffect(name + ".glsl")));
}

} // namespace

std::shared_ptr<ThingCache> Assets::newThingCache() {
    return std::make_shared<ThingCache>();
}

void Assets::loadFor(const Scene& scene) {
    forEachPath(scene, [&](Id, ConstRecord, const Property& row, const std::string& path) {
        if (const Entry* entry = find(path); entry == nullptr || entry->kind != row.kind)
            read(row.kind, path);
    });
    loadSheets(scene.sheets);
}

void Assets::dropUnusedBy(const Scene& scene) {
    std::set<std::string> used;
    const auto keep = [&](const std::string& path) {
        used.insert({path, normalMapOf(path, {}), emissiveMapOf(path, {})});
    };
    forEachPath(scene,
                [&](Id, ConstRecord, const Property&, const std::string& path) { keep(path); });
    for (const auto& [name, sheet] : scene.sheets)
        for (const SheetImage& image : sheet->images)
            for (const std::string& path : {image.file, image.normalMap, image.emissiveMap})
                keep(path);
    std::erase_if(entries_, [&](const auto& entry) { return !used.contains(entry.first); });
}

void Assets::loadSheets(const Sheets& sheets) {
    sheets_ = sheets;
    for (const auto& [name, sheet] : sheets_) {
        for (const SheetImage& image : sheet->images) {
            if (image.data && find(image.file) == nullptr)
                readEmbedded(image);
            for (const std::string& path : {image.file, image.normalMap, image.emissiveMap})
                if (!path.empty() && find(path) == nullptr)
                    read(Kind::ImagePath, path);
        }
    }
    refreshSheets();
}

void Assets::readEmbedded(const SheetImage& image) {
    Entry& entry = entries_[image.file];
    try {
        entry.picture = std::make_shared<Picture>(decodeImage(*image.data, "<image>"), image.file);
    } catch (const Error&) {
        entry.error = caughtMessage();
    }
}

void Assets::refreshSheets() {
    const auto held = [&](const std::string& path) {
        const Entry* entry = find(path);
        return entry != nullptr ? entry->picture : nullptr;
    };
    SheetArts arts;
    for (const auto& [name, sheet] : sheets_) {
        std::vector<HeldSurface> images;
        for (const SheetImage& image : sheet->images)
            images.push_back({held(image.file), held(normalMapOf(image.file, image.normalMap)),
                              held(emissiveMapOf(image.file, image.emissiveMap))});
        const SheetArt* old = artOf(name);
        const bool isSame =
            old != nullptr && &old->sheet() == sheet.get() && old->images() == images;
        arts[name] = isSame  ? arts_->at(name)
                     : pool_ ? pool_->artOf(sheet, std::move(images))
                             : std::make_shared<SheetArt>(sheet, std::move(images));
    }
    if (!arts_ || *arts_ != arts)
        arts_ = Shared(std::move(arts));
}

Message Assets::reload(Kind kind, const std::string& path) {
    read(kind, path);
    refreshSheets();
    return errorOf(path);
}

void Assets::read(Kind kind, const std::string& path) {
    Entry& entry = entries_[path];
    entry.kind = kind;
    try {
        if (kind == Kind::EffectPath) {
            entry.effect = loadEffect(path, source_);
        } else {
            const std::string bytes =
                source_.read(pathFromUtf8(fileOfImage(path)), limits::imageFileBytes);
            entry.picture =
                pool_ ? pool_->pictureOf(path, bytes)
                      : std::make_shared<Picture>(decodeImage(bytes, pathFromUtf8(path)), path);
            findMaps(path, entry);
        }
        entry.error = {};
    } catch (const Error&) {
        entry.error = caughtMessage();
    }
}

// "wall_n" and "wall_e" may just as well be the wall seen from the north and from the east.
void Assets::findMaps(const std::string& image, Entry& entry) {
    const auto loadFirstOf = [&](std::span<const std::string_view> suffixes) {
        for (const std::string& path : namesBeside(image, suffixes)) {
            if (!source_.has(fileOfImage(path)))
                continue;
            if (picture(path) == nullptr)
                read(Kind::ImagePath, path);
            return path;
        }
        return std::string();
    };
    const bool hasWestFace = std::ranges::any_of(
        namesBeside(image, std::array{std::string_view("_w")}),
        [&](const std::string& path) { return source_.has(fileOfImage(path)); });
    entry.emissiveMap = loadFirstOf(std::span(glowSuffixes).subspan(hasWestFace ? 1 : 0));
    entry.normalMap = loadFirstOf(normalSuffixes);
    if (const Picture* normals = picture(entry.normalMap);
        normals && !looksLikeNormals(normals->pixels))
        entry.normalMap = loadFirstOf(std::span(normalSuffixes).subspan(1));
}

const Assets::Entry* Assets::find(const std::string& path) const {
    const auto entry = path.empty() ? entries_.end() : entries_.find(path);
    return entry == entries_.end() ? nullptr : &entry->second;
}

const Picture* Assets::picture(const std::string& path) const {
    const Entry* entry = find(path);
    return entry != nullptr ? entry->picture.get() : nullptr;
}

const EffectDefinition* Assets::effect(const std::string& path) const {
    const Entry* entry = find(path);
    return entry != nullptr ? entry->effect.get() : nullptr;
}

const SheetArt* Assets::artOf(std::string_view sheet) const {
    if (!arts_)
        return nullptr;
    const auto entry = arts_->find(sheet);
    return entry != arts_->end() ? entry->second.get() : nullptr;
}

const Message& Assets::errorOf(const std::string& path) const {
    static const Message none;
    const Entry* entry = find(path);
    return entry != nullptr ? entry->error : none;
}

const std::string& Assets::normalMapOf(const std::string& image, const std::string& named) const {
    const Entry* entry = named.empty() ? find(image) : nullptr;
    return entry != nullptr ? entry->normalMap : named;
}

const std::string& Assets::emissiveMapOf(const std::string& image, const std::string& named) const {
    const Entry* entry = named.empty() ? find(image) : nullptr;
    return entry != nullptr ? entry->emissiveMap : named;
}

Surface Assets::surfaceOf(const Sprite& sprite, double time) const {
    Surface surface;
    if (const SheetArt* art = sprite.sheet.empty() ? nullptr : artOf(sprite.sheet)) {
        if (const std::optional<TileId> tile = art->sheet().find(sprite.frame))
            surface = art->surfaceOf(*tile, time);
    } else if (const Entry* entry = sprite.sheet.empty() ? find(sprite.image) : nullptr) {
        surface = {entry->picture.get(), picture(entry->normalMap), picture(entry->emissiveMap)};
    }
    if (!sprite.normalMap.empty())
        surface.normalMap = picture(sprite.normalMap);
    if (!sprite.emissiveMap.empty())
        surface.emissiveMap = picture(sprite.emissiveMap);
    return surface;
}

Vec2 Assets::sizeOf(const Sprite& sprite) const {
    if (sprite.fromTiles)
        return sprite.tilesSize;
    if (const Sheet* sheet = findSheet(sheets_, sprite.sheet)) {
        const std::optional<TileId> tile = sheet->find(sprite.frame);
        return tile ? sheet->sizeOf(sheet->shownAt(*tile, 0)) : Vec2();
    }
    const Picture* image = picture(sprite.image);
    return image != nullptr ? image->size() : Vec2();
}

Affine Assets::frameOf(const Sprite& sprite, double hour, double time) const {
    const Sheet* sheet = findSheet(sheets_, sprite.sheet);
    const std::optional<TileId> tile = sheet ? sheet->find(sprite.frame) : std::nullopt;
    return tile ? duskline::frameOf(sprite, *sheet, *tile, sheet->shownAt(*tile, time), hour)
                : duskline::frameOf(sprite, sizeOf(sprite), hour);
}

std::vector<Assets::Source> Assets::sources() const {
    std::vector<Source> all;
    for (const auto& [path, entry] : entries_) {
        if (path.starts_with(builtInPrefix))
            continue;
        all.push_back({fileOfImage(path), entry.kind, path});
        if (entry.kind == Kind::EffectPath) {
            all.push_back(
                {toUtf8(EffectDefinition::shaderBeside(pathFromUtf8(path))), entry.kind, path});
            continue;
        }
        // These need not be there yet.
        for (const auto& maps :
             {namesBeside(path, normalSuffixes), namesBeside(path, glowSuffixes)})
            for (const std::string& map : maps)
                all.push_back({fileOfImage(map), entry.kind, path});
    }
    return all;
}

} // namespace duskline

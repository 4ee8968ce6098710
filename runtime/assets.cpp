#include "runtime/assets.h"

#include "base/files.h"
#include "base/text.h"
#include "resources/built_in_effects.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include <unordered_set>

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

bool isOnDisk(const std::string& path) {
    std::error_code error;
    return std::filesystem::exists(pathFromUtf8(path), error);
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

std::shared_ptr<const EffectDefinition> loadEffect(const std::string& path) {
    if (!path.starts_with(builtInPrefix)) {
        const std::filesystem::path file = pathFromUtf8(path);
        if (file.extension() == ".glsl")
            failAt(file, "is an effect's shader; name the .effect file beside it");
        std::string manifest = readFile(file, limits::effectFileBytes);
        return std::make_shared<EffectDefinition>(
            file, std::move(manifest),
            readFile(EffectDefinition::shaderBeside(file), limits::effectFileBytes));
    }
    const std::string name = path.substr(builtInPrefix.size());
    if (std::ranges::count(builtInEffects, name) == 0)
        throw Error("no effect called " + inQuotes(path) + " comes with this Duskline");
    return std::make_shared<EffectDefinition>(name + ".effect",
                                              std::string(embeddedEffect(name + ".effect")),
                                              std::string(embeddedEffect(name + ".glsl")));
}

} // namespace

void Assets::loadFor(const Scene& scene) {
    forEachPath(scene, [&](Id, ConstRecord, const Property& row, const std::string& path) {
        if (const Entry* entry = find(path); entry == nullptr || entry->kind != row.kind)
            reload(row.kind, path);
    });
}

std::string Assets::reload(Kind kind, const std::string& path) {
    Entry& entry = entries_[path];
    entry.kind = kind;
    try {
        if (kind == Kind::EffectPath) {
            entry.effect = loadEffect(path);
        } else {
            entry.picture = std::make_shared<Picture>(loadImage(pathFromUtf8(path)), path);
            findMaps(path, entry);
        }
        entry.error.clear();
    } catch (const Error& error) {
        entry.error = error.what();
    }
    return entry.error;
}

// "wall_n" and "wall_e" may just as well be the wall seen from the north and from the east.
void Assets::findMaps(const std::string& image, Entry& entry) {
    const auto loadFirstOf = [&](std::span<const std::string_view> suffixes) {
        for (const std::string& path : namesBeside(image, suffixes)) {
            if (!isOnDisk(path))
                continue;
            if (picture(path) == nullptr)
                reload(Kind::ImagePath, path);
            return path;
        }
        return std::string();
    };
    const bool hasWestFace =
        std::ranges::any_of(namesBeside(image, std::array{std::string_view("_w")}), isOnDisk);
    entry.glowMap = loadFirstOf(std::span(glowSuffixes).subspan(hasWestFace ? 1 : 0));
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

Surface Assets::surfaceOf(const Sprite& sprite) const {
    const Entry* entry = find(sprite.image);
    if (entry == nullptr)
        return {};
    return {entry->picture.get(),
            picture(sprite.normalMap.empty() ? entry->normalMap : sprite.normalMap),
            picture(sprite.glowMap.empty() ? entry->glowMap : sprite.glowMap)};
}

std::vector<Assets::Source> Assets::sources() const {
    std::vector<Source> all;
    for (const auto& [path, entry] : entries_) {
        if (path.starts_with(builtInPrefix))
            continue;
        all.push_back({path, entry.kind, path});
        if (entry.kind == Kind::EffectPath) {
            all.push_back(
                {toUtf8(EffectDefinition::shaderBeside(pathFromUtf8(path))), entry.kind, path});
            continue;
        }
        // These need not be there yet.
        for (const auto& maps :
             {namesBeside(path, normalSuffixes), namesBeside(path, glowSuffixes)})
            for (const std::string& map : maps)
                all.push_back({map, entry.kind, path});
    }
    return all;
}

void Assets::addParameterProblems(const Object& owner, const CustomEffect& custom,
                                  std::vector<Problem>& found) const {
    const auto warn = [&](const std::string& message) {
        found.push_back(
            {Problem::Severity::Warning, entityOf(owner).id, describe(owner) + ": " + message});
    };
    if (custom.source.empty())
        warn("a custom effect has no source, so it is not drawn");
    const EffectDefinition* definition = effect(custom.source);
    if (definition == nullptr)
        return;
    for (const auto& [name, parameter] : custom.parameters) {
        const Property* row = definition->table.find("parameters", name);
        const std::string subject =
            "the parameter " + inQuotes(name) + " of " + inQuotes(definition->table.label);
        if (row == nullptr)
            warn(subject + " is unknown, so it is kept but has no effect");
        else if (toValue(parameter).index() != row->defaultValue.index())
            warn(subject + " is of the wrong type, so its default is used");
    }
}

std::vector<Problem> Assets::problems(const Scene& scene) const {
    std::vector<Problem> found;
    std::unordered_set<std::string> checked;
    const auto check = [&](const Object& owner, const std::string& path) {
        const Entry* entry = find(path);
        if (entry != nullptr && !entry->error.empty() && checked.insert(path).second)
            found.push_back({Problem::Severity::Error, entityOf(owner).id,
                             describe(owner) + ": " + entry->error});
    };
    for (const Layer& layer : scene.layers) {
        for (const Object& object : layer.objects) {
            forEachPath(object, [&](Id, ConstRecord, const Property&, const std::string& path) {
                check(object, path);
            });
            const auto* sprite = std::get_if<Sprite>(&object);
            if (const Entry* image = sprite != nullptr ? find(sprite->image) : nullptr) {
                check(object, sprite->normalMap.empty() ? image->normalMap : "");
                check(object, sprite->glowMap.empty() ? image->glowMap : "");
            }
        }
    }
    forEachCustomEffect(scene, [&](const Object& owner, const CustomEffect& custom) {
        addParameterProblems(owner, custom, found);
    });
    return found;
}

std::vector<Problem> allProblems(const Scene& scene, const Assets& assets) {
    std::vector<Problem> problems = assets.problems(scene);
    for (Problem& problem : findProblems(scene))
        problems.push_back(std::move(problem));
    return problems;
}

} // namespace duskline

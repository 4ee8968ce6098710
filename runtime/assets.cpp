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

std::shared_ptr<const EffectDefinition> loadEffect(const std::string& path) {
    if (!path.starts_with(builtInPrefix)) {
        const std::filesystem::path file = pathFromUtf8(path);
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
            entry.normalMap = loadCompanion(path, normalSuffixes);
            entry.glowMap = loadCompanion(path, glowSuffixes);
        }
        entry.error.clear();
    } catch (const Error& error) {
        entry.error = error.what();
    }
    return entry.error;
}

std::string Assets::loadCompanion(const std::string& image,
                                  std::span<const std::string_view> suffixes) {
    const std::filesystem::path file = pathFromUtf8(image);
    const std::string stem = toUtf8(file.parent_path() / file.stem());
    for (const std::string_view suffix : suffixes) {
        for (const std::string& extension : {std::string(".png"), toUtf8(file.extension())}) {
            std::string path = stem;
            path.append(suffix).append(extension);
            if (std::error_code error; !std::filesystem::exists(pathFromUtf8(path), error))
                continue;
            if (picture(path) == nullptr)
                reload(Kind::ImagePath, path);
            return path;
        }
    }
    return {};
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
        if (entry.kind == Kind::EffectPath)
            all.push_back(
                {toUtf8(EffectDefinition::shaderBeside(pathFromUtf8(path))), entry.kind, path});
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

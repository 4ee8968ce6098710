#include "frame/checks/asset_problems.h"

#include "base/files.h"
#include "base/mention.h"
#include "base/text.h"
#include "frame/checks/light_problems.h"
#include "frame/levels/surroundings.h"
#include "frame/standing/map_source.h"
#include "image/color_table.h"
#include "image/messages.h"
#include "scene/picks.h"
#include "scene/walk.h"

#include <unordered_set>

#include "frame/messages.h"
#include <duskline/error.h>

namespace duskline {

namespace {

class AssetChecker {
public:
    AssetChecker(const Scene& scene, const Assets& assets) : scene_(scene), assets_(assets) {}

    std::vector<Problem> run() {
        for (const Layer& layer : scene_.layers) {
            layer_ = &layer;
            for (const Object& object : layer.objects)
                checkObject(object);
        }
        for (const auto& [name, preset] : scene_.presets)
            if (const Message& error = assets_.errorOf(preset.cookie);
                !error.empty() && told_.insert(error.text()).second)
                found_.push_back({Problem::Severity::Error, sceneId,
                                  msg::about(msg::presetNamed(inQuotes(name)), error),
                                  preset.cookie});
        for (const State& state : scene_.states)
            for (const Change& change : state.changes)
                if (const auto* path = std::get_if<std::string>(&change.value);
                    change.row->isPath() && !assets_.errorOf(*path).empty())
                    found_.push_back(
                        {Problem::Severity::Error, sceneId,
                         msg::about(msg::stateNamed(inQuotes(state.name)), assets_.errorOf(*path)),
                         *path});
        if (hasTooManyTilesToStand(scene_))
            found_.push_back(
                {Problem::Severity::Error, sceneId,
                 msg::tooManyTilesToStand(formatNumber(double(limits::tilesWithDepth)))});
        return std::move(found_);
    }

private:
    void checkObject(const Object& object) {
        owner_ = &object;
        forEachPath(object, [&](Id, ConstRecord, const Property&, const std::string& path) {
            checkFile(path);
        });
        if (const auto* sprite = std::get_if<Sprite>(&object))
            checkSprite(*sprite);
        if (const auto* lut = std::get_if<Lut>(&object))
            checkColorTable(lut->file);
        if (const auto* zone = std::get_if<Zone>(&object))
            checkColorTable(zone->lut);
        if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid)
            for (const Stamp& stamp : tiles->grid->stamps())
                checkSheet(stamp.sheet);
        forEachImageUsedBy(object, scene_.sheets, [&](const std::string& name, std::size_t i) {
            const Sheet& sheet = *scene_.sheets.at(name);
            // While there is a source, reading that says so, and says what to do.
            if (sheet.images[i].file.empty() && !scene_.map && sheet.source.empty() &&
                told_.insert(name).second)
                add(Problem::Severity::Warning, msg::sheetImageUnread(inQuotes(name)));
            const std::size_t before = found_.size();
            checkImage(sheet.images[i].file, sheet.images[i].normalMap,
                       sheet.images[i].emissiveMap);
            if (found_.size() > before && found_.back().message.has(msg::noSuchFile) &&
                sheet.mapId.size() + sheet.source.size() > 0)
                found_.back().message = msg::pointSourceAtIt(found_.back().message);
        });
    }

    void add(Problem::Severity severity, const Message& message) {
        const bool isWholeLayer =
            std::holds_alternative<Tiles>(*owner_) && entityOf(*owner_).name.empty();
        found_.push_back({severity, entityOf(*owner_).id,
                          msg::about(isWholeLayer ? msg::tilesOfLayer(inQuotes(layer_->name))
                                                  : describe(*owner_),
                                     message)});
    }

    void addOnce(const Message& error, const std::string& file = {}) {
        if (error.empty() || !told_.insert(error.text()).second)
            return;
        add(Problem::Severity::Error, error);
        found_.back().file = file;
    }

    void checkFile(const std::string& path) { addOnce(assets_.errorOf(path), path); }

    void checkColorTable(const std::string& path) {
        if (const Picture* picture = assets_.picture(path);
            picture && !ColorTable::in(picture->pixels))
            addOnce(msg::notAColorTable(inQuotes(imageNameOf(path))), path);
    }

    void checkImage(const std::string& image, const std::string& normal, const std::string& glow) {
        checkFile(image);
        checkFile(assets_.normalMapOf(image, normal));
        checkFile(assets_.emissiveMapOf(image, glow));
    }

    void checkSheet(const std::string& name) {
        if (!scene_.sheets.contains(name))
            addOnce(msg::noSuchSheet(inQuotes(name)));
        else if (const SheetArt* art = assets_.artOf(name); art && art->isTooLarge())
            addOnce(msg::sheetTooLarge(inQuotes(name), formatNumber(limits::pixelsPerSheet)));
    }

    void checkSprite(const Sprite& sprite) {
        if (sprite.sheet.empty())
            checkImage(sprite.image, sprite.normalMap, sprite.emissiveMap);
        else
            checkSheet(sprite.sheet);
        // A sheet that was saved without a frame should not stop the game for a hidden sprite.
        if (const Sheet* sheet = findSheet(scene_.sheets, sprite.sheet);
            sheet && !sheet->find(sprite.frame)) {
            const Message lack = msg::noSuchFrame(inQuotes(sprite.sheet), inQuotes(sprite.frame));
            add(sprite.visible ? Problem::Severity::Error : Problem::Severity::Warning,
                sheet->images.empty() && !sheet->source.empty() ? msg::syncReadsIt(lack) : lack);
        }
        for (const Effect& effect : sprite.effects)
            if (const auto* custom = std::get_if<CustomEffect>(&effect))
                checkParameters(*custom);
    }

    void checkParameters(const CustomEffect& custom) {
        constexpr auto warning = Problem::Severity::Warning;
        if (custom.source.empty())
            add(warning, msg::effectHasNoSource());
        const EffectDefinition* definition = assets_.effect(custom.source);
        if (definition == nullptr)
            return;
        for (const auto& [name, parameter] : custom.parameters) {
            const Property* row = definition->table.find("parameters", name);
            const Message subject =
                msg::parameterOf(inQuotes(name), inQuotes(definition->table.label));
            if (row == nullptr)
                add(warning, msg::parameterUnknown(subject));
            else if (toValue(parameter).index() != row->defaultValue.index())
                add(warning, msg::parameterOfWrongType(subject));
        }
    }

    const Scene& scene_;
    const Assets& assets_;
    const Layer* layer_ = nullptr;
    const Object* owner_ = nullptr;
    std::unordered_set<std::string> told_;
    std::vector<Problem> found_;
};

} // namespace

std::vector<Problem> assetProblems(const Scene& scene, const Assets& assets) {
    return AssetChecker(scene, assets).run();
}

Message placedMessage(const Problem& problem, const std::filesystem::path& file,
                      std::string_view text) {
    const std::optional<std::size_t> number = lineNaming(text, problem.file);
    const Message said = problem.severity == Problem::Severity::Error
                             ? problem.message
                             : msg::warning(problem.message);
    return number ? msg::atLine(toUtf8(file), std::to_string(*number), said)
                  : msg::about(toUtf8(file), said);
}

void validateAssets(const Scene& scene, const Assets& assets, const std::filesystem::path& file,
                    std::string_view text) {
    for (const Problem& problem : assetProblems(scene, assets))
        if (problem.severity == Problem::Severity::Error)
            throw Failure(placedMessage(problem, file, text));
}

bool hasOwnEffects(const Scene& scene) {
    bool found = false;
    forEachCustomEffect(scene, [&](const Object&, const CustomEffect& effect) {
        found = found || !effect.source.starts_with(builtInPrefix);
    });
    return found;
}

std::vector<Problem> allProblems(const Scene& scene, const Assets& assets) {
    std::vector<Problem> problems = assetProblems(scene, assets);
    for (Problem& problem : findProblems(scene))
        problems.push_back(std::move(problem));
    for (Problem& problem : lightProblems(scene, assets))
        problems.push_back(std::move(problem));
    if (assets.surroundings())
        for (const Message& failure : assets.surroundings()->failures)
            problems.push_back({Problem::Severity::Warning, sceneId, failure});
    return problems;
}

} // namespace duskline

#include "exchange/autolight/autolight.h"

#include "base/text.h"
#include "exchange/autolight/backdrop_finder.h"
#include "exchange/autolight/days.h"
#include "exchange/autolight/lamp_finder.h"
#include "exchange/autolight/level_survey.h"
#include "exchange/autolight/side_survey.h"
#include "exchange/autolight/sky_tile_finder.h"
#include "exchange/messages.h"
#include "resources/built_in_presets.h"
#include "scene/art_scale.h"
#include "scene/index.h"
#include "scene/picks.h"
#include "scene/project/commons.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

namespace duskline {

namespace {

/// The designer's own layer at the front, or a new one.
Layer& lightingLayerOf(Scene& scene, const std::string& name) {
    const auto known = std::ranges::find_if(scene.layers, [&](const Layer& layer) {
        return layer.name == name && layer.mapId.empty() && layer.visible;
    });
    if (known != scene.layers.end())
        return *known;
    Layer& layer = *scene.layers.emplace(std::ranges::find(scene.layers, rulesLayerId, &Layer::id));
    layer.name = name;
    return layer;
}

/// So that it lights the faces that are seen, and shadows climb them. At noon they lie a little
/// to the right, where they are not hidden, and where artists paint them.
void putSunInFront(Sun& sun) {
    sun.direction = -58.0;
    sun.sweep = 170.0;
    sun.longestShadow = std::min(sun.longestShadow.at(0), 1.8); // Or a town is all in shade.
    sun.elevation = std::min(sun.elevation.at(0), 50.0);
}

/// For a sprite that nothing says is flat or upright but its name and its outline.
bool seemsToStand(const Sprite& sprite, const Layer& layer, const SceneView& sceneView) {
    const std::string name =
        sprite.name + ' ' + sprite.className + ' ' + std::string(imageNameOf(sprite.image));
    const Picture* picture = sceneView.assets.surfaceOf(sprite).image;
    const Vec2 size = sceneView.assets.frameOf(sprite, 0, 0).boundsOf({{}, {1, 1}}).size();
    const bool isGroundwork =
        size.x * size.y > 0.2 * sceneView.scene.size.x * sceneView.scene.size.y || sprite.repeatX ||
        sprite.repeatY;
    if (picture == nullptr || isGroundwork || !sprite.effects.empty() || !layer.takesLight() ||
        layer.blend != BlendMode::Normal || layer.parallax != Layer().parallax)
        return false;
    if (soundsUpright(name) || !sprite.outline.empty())
        return true;
    const bool isDecal = soundsFlat(name) || hasWord(name, {"pond", "pool", "ground", "window",
                                                            "door", "flower", "crack", "blood"});
    return !isDecal && roleOf(layer) != LayerRole::Ground &&
           (picture->opaque ? size.y > 1.2 * size.x : size.y > 0.4 * size.x);
}

class Proposer {
public:
    Proposer(const Scene& scene, const Assets& assets, const AutolightOptions& options)
        : scene_(scene), assets_(assets), options_(options),
          layerName_(options.nameOf("Lighting")) {}

    Proposal run() {
        options_.progress(0);
        hideHelperLayers();
        const LevelSurvey survey(scene_, assets_);
        options_.progress(0.2);
        choosePerspective(survey);
        options_.progress(0.5);
        chooseDay(survey);
        standSprites();
        if (isSide())
            standOnTheGround(survey);
        else
            chooseWalls();
        options_.progress(0.6);
        addLights();
        options_.progress(1);
        return std::move(proposal_);
    }

private:
    /// Later steps see the scene with it taken.
    void suggest(std::string key, Message summary, std::function<void(Scene&)> apply) {
        apply(scene_);
        proposal_.suggestions.push_back({std::move(key), std::move(summary), std::move(apply)});
    }

    [[nodiscard]] SceneView sceneView() const {
        return {scene_, assets_, scene_.startHour(), std::nullopt};
    }
    [[nodiscard]] bool isSide() const { return scene_.perspective == Perspective::Side; }
    [[nodiscard]] bool isIndoors() const { return day_ == "interior" || day_ == "cave"; }

    void hideHelperLayers() {
        for (std::size_t i = 0; i < scene_.layers.size(); ++i)
            if (const Layer& layer = scene_.layers[i];
                layer.visible && !scene_.isFromProject(layer.id) && isHelperLayer(layer, assets_))
                suggest("hide " + std::to_string(layer.id),
                        msg::hideHelperLayer(inQuotes(layer.name)),
                        [i](Scene& scene) { scene.layers[i].visible = false; });
    }

    void choosePerspective(const LevelSurvey& survey) {
        const bool isChosen = options_.perspective || scene_.perspective != Perspective::TopDown;
        if (isChosen)
            scene_.perspective = options_.perspective.value_or(scene_.perspective);
        else
            scene_.perspective =
                survey.hasDiamonds ? Perspective::Isometric : Perspective::ThreeQuarter;
        if (isChosen ? scene_.perspective == Perspective::Side : !survey.hasDiamonds)
            side_.emplace(scene_, assets_);
        if (side_ && side_->isLikely)
            scene_.perspective = Perspective::Side;
        const SceneView view = sceneView();
        for (const MapThings::Thing& thing :
             view.things ? view.things->things() : std::span<const MapThings::Thing>())
            proposal_.standingThings += thing.figure ? 1U : 0U;
        std::size_t upright = proposal_.standingThings;
        forEachShown(scene_, [&](const Object& object, const Layer& layer) {
            const auto* sprite = std::get_if<Sprite>(&object);
            upright += sprite != nullptr && (sprite->stands || seemsToStand(*sprite, layer, view))
                           ? 1U
                           : 0U;
        });
        if (!isChosen && scene_.perspective == Perspective::ThreeQuarter && upright == 0)
            scene_.perspective = Perspective::TopDown;
        proposal_.perspective = scene_.perspective;
    }

    void chooseDay(const LevelSurvey& survey) {
        const Sky& sky = scene_.environment.sky;
        const std::optional<std::string_view> preset = presetOfDay(scene_);
        // An import starts with the temperate sky and no sun, which is no choice of the designer's.
        const bool isOwn = scene_.environment.sun.enabled ||
                           (preset ? preset != "temperate"
                                   : sky.ambient != Sky().ambient || sky.night != Sky().night);
        // A side view's caves are dark by themselves, so it keeps a sun for wherever that gets in.
        const std::string_view suited = isSide() ? "temperate" : survey.suitedDay();
        day_ =
            options_.day.value_or(std::string(preset && preset != "temperate" ? *preset : suited));
        proposal_.day = options_.day || !isOwn ? day_ : "";
        if (proposal_.day.empty()) {
            if (!scene_.environment.sun.enabled && !isIndoors() && sky.ambient.isKeyed())
                suggest("sun", msg::addSunAndMoon(),
                        [day = dayNamed(day_), turns = hasDepth(scene_.perspective)](Scene& scene) {
                            scene.environment.sun = day.environment.sun;
                            scene.environment.moon = day.environment.moon;
                            if (scene.environment.skybox == Skybox())
                                scene.environment.skybox = day.environment.skybox;
                            if (turns)
                                putSunInFront(scene.environment.sun);
                        });
            return;
        }
        const bool turnsSun = hasDepth(scene_.perspective) && !scene_.environment.sun.enabled;
        const double scale = scaleOfArt(scene_);
        suggest("day", isIndoors() ? msg::lightAsIndoors() : msg::lightAsOutdoors(),
                [day = dayNamed(day_), turnsSun, scale](Scene& scene) {
                    const bool isNew = !scene.environment.sun.enabled;
                    setDay(scene, day);
                    Sun& sun = scene.environment.sun;
                    if (isNew)
                        sun.softness = std::round(sun.softness.at(0) * scale);
                    if (turnsSun && sun.enabled)
                        putSunInFront(sun);
                });
        constexpr double darkArt = 0.33;
        if (survey.luma < darkArt && (!isSide() || side_->openEdges.top))
            suggest("dark art", msg::suitNightToDarkArt(), [luma = survey.luma](Scene& scene) {
                suitNightToArt(scene.environment, luma);
            });
    }

    void standSprites() {
        if (!hasDepth(scene_.perspective))
            return;
        const SceneView view = sceneView();
        for (std::size_t i = 0; i < scene_.layers.size(); ++i) {
            const Layer& layer = scene_.layers[i];
            std::vector<std::size_t> chosen;
            bool hasChoices = false; // Then the rest are flat because the designer wants that.
            for (std::size_t at = 0; at < layer.objects.size() && layer.visible; ++at) {
                const auto* sprite = std::get_if<Sprite>(&layer.objects[at]);
                hasChoices = hasChoices || (sprite != nullptr && sprite->stands);
                if (sprite != nullptr && seemsToStand(*sprite, layer, view))
                    chosen.push_back(at);
            }
            if (chosen.empty() || hasChoices)
                continue;
            suggest("stand " + std::to_string(layer.id),
                    msg::standSpritesOf(std::to_string(chosen.size()), inQuotes(layer.name)),
                    [i, chosen](Scene& scene) {
                        for (const std::size_t at : chosen)
                            std::get<Sprite>(scene.layers[i].objects[at]).stands = true;
                        scene.layers[i].receivesShadows = true;
                    });
        }
    }

    // Outdoors, collision data also covers water and the map's edge, which cast no shadow.
    void chooseWalls() {
        bool hasWalls = false;
        for (std::size_t i = 0; i < scene_.layers.size(); ++i) {
            for (std::size_t at = 0; at < scene_.layers[i].objects.size(); ++at) {
                const auto* walls = std::get_if<Occluder>(&scene_.layers[i].objects[at]);
                if (walls == nullptr || !walls->visible || !walls->borrowsShape())
                    continue;
                hasWalls = true;
                if (hasDepth(scene_.perspective) && !isIndoors() &&
                    !scene_.isFromProject(walls->id) && walls->forEach == Selector{.active = true})
                    suggest("walls " + std::to_string(walls->id),
                            msg::dropCollisionShadows(inQuotes(walls->name)),
                            [i, at](Scene& scene) {
                                entityOf(scene.layers[i].objects[at]).visible = false;
                            });
            }
        }
        // Isometric walls stand, and what else is blocked there is a pit.
        if (hasWalls || !isIndoors() || scene_.perspective == Perspective::Isometric)
            return;
        const auto blocked = std::ranges::find_if(scene_.layers, [](const Layer& layer) {
            return roleOf(layer) == LayerRole::Collision && !layer.objects.empty();
        });
        if (blocked == scene_.layers.end())
            return;
        Occluder walls;
        walls.name = options_.nameOf("Walls");
        walls.shape = OccluderShape::Whole;
        walls.forEach = solidPartOf(*blocked, scene_, assets_);
        walls.lightDepth = std::round(96 * scaleOfArt(scene_));
        suggest("walls", msg::castShadowsFrom(inQuotes(blocked->name)),
                [walls, name = layerName_](Scene& scene) {
                    lightingLayerOf(scene, name).objects.emplace_back(walls);
                });
    }

    void standOnTheGround(const LevelSurvey& survey) {
        const std::size_t backdrops = side_->backdrops;
        const auto isNew = [](const Layer& layer) { return layer.visible && !layer.backdrop; };
        if (std::ranges::any_of(std::span(scene_.layers).first(backdrops), isNew))
            suggest("backdrops",
                    msg::makeBackdropsUpTo(inQuotes(scene_.layers[backdrops - 1].name)),
                    [backdrops](Scene& scene) { makeBackdrops(scene, backdrops); });
        for (const FoundGround& found : side_->ground) {
            Occluder ground = found.occluder;
            ground.name = options_.nameOf(found.isOneWay ? "Platforms" : "Ground");
            const std::string layer = inQuotes(found.layerName);
            suggest((found.isOneWay ? "platforms " : "ground ") +
                        std::to_string(ground.forEach.layer),
                    found.isOneWay ? msg::dimUnderPlatformsOf(layer) : msg::takeGroundFrom(layer),
                    [ground, name = layerName_](Scene& scene) {
                        lightingLayerOf(scene, name).objects.emplace_back(ground);
                    });
        }
        if (wasSide_)
            return;
        replacePaintedSky();
        const OpenEdges open = side_->openEdges;
        if (open != scene_.openEdges && scene_.openEdges == OpenEdges())
            suggest("edges", msg::shutEdges(), [open](Scene& scene) { scene.openEdges = open; });
        if (proposal_.day.empty())
            return;
        // Where the whole level is underground, that is all the light that a player has.
        const double lift = (open.top ? 1 : 1.4) * std::clamp(0.3 / survey.luma, 1.0, 1.7);
        suggest("underground", msg::suitUnderground(),
                [lift, open, scale = scaleOfArt(scene_)](Scene& scene) {
                    if (!open.top)
                        scene.environment.sky.underground =
                            scene.environment.sky.underground.at(hoursPerDay / 2);
                    liftUnderground(scene.environment.sky, lift);
                    scene.environment.sky.reach = std::round(Sky().reach * std::max(scale, 1.0));
                });
    }

    void replacePaintedSky() {
        for (std::size_t i = side_->backdrops; i < scene_.layers.size(); ++i) {
            const Layer& layer = scene_.layers[i];
            for (std::size_t at = 0; at < layer.objects.size() && layer.visible; ++at) {
                const auto* tiles = std::get_if<Tiles>(&layer.objects[at]);
                if (tiles == nullptr || !tiles->visible || !tiles->grid)
                    continue;
                if (const Selector sky = skyTilesOf(*tiles, assets_); sky.active)
                    suggest("sky " + std::to_string(tiles->id),
                            msg::replaceSkyTilesOf(inQuotes(layer.name)), [=](Scene& scene) {
                                std::get<Tiles>(scene.layers[i].objects[at]).skyTiles = sky;
                            });
            }
        }
    }

    void addLights() {
        const Presets builtIn =
            parseScene(embeddedPresets("lights.dusk"), "lights.dusk").scene.presets;
        std::map<std::pair<std::string, std::string_view>, std::vector<FoundLamp>> kinds;
        for (FoundLamp& lamp : findLamps(sceneView()))
            // From within, a window is daylight.
            if (lamp.preset != "Window" || !isIndoors())
                kinds[{lamp.subject, lamp.preset}].push_back(std::move(lamp));
        for (const auto& [kind, lamps] : kinds) {
            const auto& [subject, english] = kind;
            const std::string name = presetNameIn(scene_, english, options_.nameOf(english));
            Light preset = scaled(builtIn.find(english)->second, scaleOfArt(scene_));
            // A torch that burnt by day would colour the sun's shadows.
            if (preset.onAt == DayTime()) {
                preset.onAt = builtIn.at("Street lamp").onAt;
                preset.offAt = builtIn.at("Street lamp").offAt;
            }
            const bool isShared = std::ranges::count(kinds, kind.second, [](const auto& each) {
                                      return each.first.second;
                                  }) > 1;
            const std::string which = isShared && !subject.empty() ? " (" + subject + ')' : "";
            suggest("lights " + subject,
                    subject.empty() ? msg::lightWindows() : msg::putLightsOn(inQuotes(subject)),
                    [lamps = lamps, name, which, preset, layer = layerName_,
                     indoors = isIndoors()](Scene& scene) {
                        scene.environment.sky.isIndoors |= indoors;
                        const Light& shared = scene.presets.try_emplace(name, preset).first->second;
                        for (const FoundLamp& lamp : lamps) {
                            Light light = lightOn(lamp.pane, name, shared, scene.perspective);
                            light.name += which;
                            if (lamps.size() > 1)
                                light.name += ' ' + std::to_string(&lamp - lamps.data() + 1);
                            lightingLayerOf(scene, layer).objects.emplace_back(std::move(light));
                        }
                    });
        }
    }

    Scene scene_;
    const Assets& assets_;
    const AutolightOptions& options_;
    const std::string layerName_;
    const bool wasSide_ = isSide() && scene_.environment.sun.enabled; ///< Then it has been set up.
    std::optional<SideSurvey> side_;
    std::string day_;
    Proposal proposal_;
};

} // namespace

Proposal proposeLighting(const Scene& scene, const Assets& assets,
                         const AutolightOptions& options) {
    return Proposer(scene, assets, options).run();
}

Scene withProposal(Scene scene, const Proposal& proposal, Id lastId) {
    scene.perspective = proposal.perspective;
    for (const Suggestion& suggestion : proposal.suggestions)
        if (suggestion.isTaken)
            suggestion.apply(scene);
    Id highest = std::max(lastId, SceneIndex(scene).highestId());
    for (Layer& layer : scene.layers) {
        layer.id = layer.id != sceneId ? layer.id : ++highest;
        for (Object& object : layer.objects)
            entityOf(object).id = entityOf(object).id != sceneId ? entityOf(object).id : ++highest;
    }
    return scene;
}

} // namespace duskline

#include "editor/commands/create.h"

#include "base/limits.h"
#include "editor/commands/command_text.h"
#include "editor/commands/namer.h"
#include "editor/document/qt_values.h"
#include "exchange/autolight/days.h"
#include "frame/evaluation.h"
#include "frame/queries/depth_rays.h"
#include "scene/picks.h"
#include "scene/project/rules.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include <QFileInfo>

#include "editor/document/lamp_row.h"
#include <cstring>
#include <unordered_set>

namespace duskline::editor {

namespace {

bool hasSprites(const Scene& scene) {
    return std::any_of(scene.layers.begin(), scene.layers.end(), [](const Layer& layer) {
        return std::any_of(layer.objects.begin(), layer.objects.end(),
                           [](const Object& o) { return std::holds_alternative<Sprite>(o); });
    });
}

// Pixel art is made from a palette; painted and photographed art has colours by the thousand.
Filter filterSuiting(const Image& image) {
    constexpr std::size_t largestPalette = 512;
    const std::size_t enough =
        std::min(largestPalette, std::max<std::size_t>(image.rgba.size() / 32, 64));
    std::unordered_set<std::uint32_t> colors;
    for (std::size_t i = 0; i < image.rgba.size() && colors.size() <= enough; i += 4) {
        std::uint32_t color = 0;
        std::memcpy(&color, &image.rgba[i], sizeof color);
        colors.insert(color);
    }
    return colors.size() <= enough ? Filter::Nearest : Filter::Linear;
}

// A map opens at noon, as its own editor shows it, and at noon a lamp shows nothing.
void darkenForFirstLights(Workspace& workspace, std::size_t added) {
    constexpr double evening = 21;
    const Scene& scene = workspace.document.scene();
    const auto isBright = [&](double hour) {
        const Color ambient = scene.environment.sky.ambient.at(hour);
        return std::min({ambient.r, ambient.g, ambient.b}) *
                   (1 - scene.environment.sky.night.at(hour).a) >
               0.8F;
    };
    std::size_t lights = 0;
    forEachObject(scene,
                  [&](const Object& o) { lights += std::holds_alternative<Light>(o) ? 1U : 0U; });
    if (lights > added || !isBright(workspace.clock.hour()) || isBright(evening))
        return;
    workspace.clock.setHour(evening);
    emit workspace.document.announced(
        CommandText::tr("Lights show after dark, so the preview has moved to 21:00"));
}

/// A light that is put on a wall or a post is meant to be there, and not on the ground behind it.
void hangOnWhatStands(Light& light, Vec2 shift, const Workspace& workspace) {
    if (light.forEach.active || light.height.isKeyed() ||
        !hasDepth(workspace.document.scene().perspective))
        return;
    const Vec2 point = light.position.at(0) + shift;
    FrameRequest request = workspace.frameRequest();
    request.parallaxCentre = request.view.bounds().centre();
    request.view = {point, 1, 1, 1};
    Frame frame;
    evaluateLighting(workspace.document.scene(), workspace.document.assets(), request, frame);
    if (const SurfacePoint surface = surfaceAt(frame.depth, point); surface.mass != 0) {
        constexpr double clearance = 5;
        light.height = std::ceil(surface.height + clearance);
        if (!light.preset.empty())
            light.overrides.emplace("height");
    }
}

/// Whether it is tied to some art or to a class, and to none of this level's layers.
bool suitsEveryLevel(const Object& object) {
    bool suits = canBeRule(object);
    forEachSelector(object, [&](const Selector& selector) {
        suits = suits &&
                (!selector.active ||
                 (selector.layer == sceneId &&
                  selector.sheet.size() + selector.className.size() + selector.image.size() > 0));
    });
    return suits;
}

} // namespace

Layer newLayer(Document& document) {
    const bool isFirstOnMap =
        document.scene().map && std::ranges::all_of(document.scene().layers, [&](const Layer& l) {
            return document.content().isImported(l.id) || document.scene().isFromProject(l.id);
        });
    Layer layer;
    layer.id = document.newId();
    layer.name =
        Namer(document.scene())
            .freeNameLike((isFirstOnMap ? CommandText::tr("Lighting") : CommandText::tr("Layer"))
                              .toStdString());
    return layer;
}

void addObjects(Workspace& workspace, std::vector<Object> objects, const QString& label,
                Gesture gesture, const std::string& lampRow) {
    Document& document = workspace.document;
    const Layer* active = workspace.selection.activeLayer();
    const Vec2 shift = active != nullptr ? rounded(workspace.shiftOf(active->id)) : Vec2();
    Namer namer(document.scene());
    std::vector<Id> ids;
    std::size_t lights = 0;
    for (Object& object : objects) {
        Entity& entity = entityOf(object);
        ids.push_back(entity.id = document.newId());
        entity.name = namer.freeNameLike(entity.name);
        if (auto* placed = partOf<Placed>(object); placed && selectorOf(object) == nullptr)
            placed->position = placed->position.at(0) - shift;
        if (auto* light = std::get_if<Light>(&object)) {
            hangOnWhatStands(*light, shift, workspace);
            ++lights;
        }
    }
    if (const Layer* rules = rulesLayerOf(document.scene());
        rules != nullptr && objects.size() == 1 && suitsEveryLevel(objects.front())) {
        Object& rule = objects.front();
        ids = {entityOf(rule).id = freeRuleId(*document.commons(), rule)};
        document.edit(label,
                      {InsertObjects{{{rulesLayerId, rules->objects.size(), std::move(rule)}}}},
                      gesture);
        emit document.announced(
            CommandText::tr("That is a rule of the project now, for every level with this art"));
    } else if (active != nullptr && lampRow.empty()) {
        InsertObjects insert;
        for (Object& object : objects)
            insert.items.push_back(
                {active->id, active->objects.size() + insert.items.size(), std::move(object)});
        document.edit(label, {std::move(insert)}, gesture);
    } else {
        Layer layer = newLayer(document);
        layer.objects = std::move(objects);
        if (!lampRow.empty()) {
            layer.name = namer.freeNameLike(lampRow);
            layer.tags = lampRowTag;
            layer.parallax = active != nullptr ? active->parallax : layer.parallax;
        }
        document.edit(label, {InsertLayer{document.scene().layers.size(), layer}}, gesture);
    }
    workspace.selection.set(ids);
    if (lights > 0)
        darkenForFirstLights(workspace, lights);
}

Id addObject(Workspace& workspace, Object object, const QString& label, Gesture gesture) {
    addObjects(workspace, {std::move(object)}, label, gesture);
    return workspace.selection.current();
}

std::string loadAsset(Document& document, Kind kind, const QString& file) {
    std::string path = file.toStdString();
    if (!path.starts_with(builtInPrefix))
        path = toUtf8(toPath(QFileInfo(file).absoluteFilePath()).lexically_normal());
    if (const Message error = document.reloadAsset(kind, path); !error.empty())
        throw Failure(error);
    return path;
}

void suitToArt(Sprite& sprite, const Assets& assets) {
    const Surface surface = assets.surfaceOf(sprite);
    if (surface.image != nullptr)
        sprite.filter = filterSuiting(surface.image->pixels);
    if (surface.emissiveMap != nullptr)
        sprite.glowStrength = 1.0;
}

Light startingLight(double reach) {
    Light light;
    light.name = CommandText::tr("Light").toStdString();
    light.color = fromQt(QColor(255, 206, 138));
    light.tint = 0.85;
    light.source = 0.9;
    light.halo = 0.4;
    light.haloRadius = std::max(rounded(reach * haloShare), 1.0);
    light.sourceRadius = std::max(rounded(reach * 4 / 114), 1.0);
    light.innerRadius = rounded(reach * 14 / 114);
    light.fade = std::max(rounded(reach * 100 / 114), 1.0);
    return light;
}

Light lightLikeSelected(const Workspace& workspace, double pixel) {
    const auto* model = workspace.document.original().find<Light>(workspace.selection.current());
    // About the same size on screen, whether the level is 200 pixels wide or 20,000.
    if (model == nullptr)
        return startingLight(114 * pixel);
    Light light = *model;
    light.visible = true;
    light.locked = false;
    if (std::exchange(light.forEach, {}).active)
        light.name = light.preset.empty() ? CommandText::tr("Light").toStdString() : light.preset;
    return light;
}

void addSprite(Workspace& workspace, const QString& imageFile, Vec2 position, Gesture gesture) {
    Document& document = workspace.document;
    Sprite sprite;
    sprite.image = loadAsset(document, Kind::ImagePath, imageFile);
    sprite.name = QFileInfo(imageFile).completeBaseName().toStdString();
    const Picture& picture = *document.assets().picture(sprite.image);
    suitToArt(sprite, document.assets());

    const QString label = CommandText::tr("Add image");
    const bool isLevel = !hasSprites(document.scene()) && !document.scene().map &&
                         document.scene().size == Scene().size;
    if (isLevel)
        document.edit(label, {SetValue{{}, "size", Animated(picture.size())}}, gesture);
    // Its corner lands on a whole pixel, so that its pixels line up with the scene's.
    const Vec2 half = picture.size() / 2;
    sprite.position = isLevel ? half : rounded(position - half) + half;
    addObject(workspace, sprite, label, gesture);
}

Vortex startingVortex() {
    Vortex vortex;
    vortex.radius = 0.4;
    vortex.round = true;
    vortex.speed = 90.0;
    return vortex;
}

bool addEffect(Workspace& workspace, Id sprite, const Effect& effect, Gesture gesture) {
    const auto* found = workspace.document.original().find<Sprite>(sprite);
    if (found == nullptr || found->effects.size() == limits::effectsPerSprite)
        return false;
    std::vector<Effect> effects = found->effects;
    effects.push_back(effect);
    workspace.document.edit(CommandText::tr("Add effect"), {SetEffects{sprite, effects}}, gesture);
    workspace.selection.set({sprite});
    return true;
}

void applyDay(Workspace& workspace, const Scene& day) {
    Scene changed;
    changed.environment = workspace.document.scene().environment;
    const Scene before = changed;
    setDay(changed, day);
    Edits edits;
    for (const Property& row : tableOf(changed).rows)
        if (row.get(changed) != row.get(before))
            edits.emplace_back(SetValue{{}, std::string(row.key), row.get(changed)});
    workspace.document.edit(CommandText::tr("Apply day preset"), std::move(edits));
}

void addLayer(Workspace& workspace) {
    Document& document = workspace.document;
    const std::optional<Place> current =
        workspace.content().index().find(workspace.selection.current());
    const std::size_t index = current ? current->layer + 1 : document.scene().layers.size();
    document.edit(CommandText::tr("Add layer"), {InsertLayer{index, newLayer(document)}});
}

} // namespace duskline::editor

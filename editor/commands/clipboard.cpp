#include "editor/commands/clipboard.h"

#include "editor/commands/command_text.h"
#include "editor/commands/create.h"
#include "editor/commands/moments.h"
#include "editor/commands/namer.h"
#include "editor/document/extent.h"
#include "editor/document/preset_edits.h"
#include "editor/document/qt_values.h"
#include "editor/document/snapping.h"
#include "exchange/import/common/sheet_namer.h"
#include "scene/picks.h"
#include "scene/presets.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

#include "editor/document/lamp_row.h"
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace duskline::editor {

namespace {

/// Marks a layer of a clip that only stands for one which a selector names.
constexpr auto standInClass = "duskline:stand-in";
constexpr auto mimeType = "application/x-duskline-scene";

/// Paths on the clipboard run from here, which every editor can find.
std::filesystem::path clipboardFile() {
    return toPath(QDir::root().filePath("clipboard"));
}

/// Makes copies a scene's own: new ids and names, and no link to the map.
class Adopter {
public:
    explicit Adopter(Document& document) : document_(document), namer_(document.scene()) {}

    Object adopt(Object object, Vec2 offset) {
        rename(entityOf(object));
        if (Imported* imported = partOf<Imported>(object))
            imported->mapId.clear();
        if (Placed* placed = partOf<Placed>(object); placed && selectorOf(object) == nullptr)
            placed->position = placed->position.transformed([&](Vec2 p) { return p + offset; });
        return object;
    }

    Layer adopt(Layer layer) {
        rename(layer);
        layer.mapId.clear();
        for (Object& object : layer.objects)
            object = adopt(std::move(object), {});
        return layer;
    }

private:
    void rename(Entity& entity) {
        entity.id = document_.newId();
        entity.name = namer_.freeNameLike(entity.name);
    }

    Document& document_;
    Namer namer_;
};

template <class Visitor>
void forEachSelector(Scene& scene, Visitor visit) {
    forEachObject(scene, [&](Object& object) { duskline::forEachSelector(object, visit); });
}

void renameSheets(Scene& clip, const std::map<std::string, std::string>& names) {
    const auto rename = [&](std::string& name) {
        name = names.contains(name) ? names.at(name) : name;
    };
    forEachSelector(clip, [&](Selector& selector) { rename(selector.sheet); });
    forEachObject(clip, [&](Object& object) {
        if (auto* sprite = std::get_if<Sprite>(&object))
            rename(sprite->sheet);
        if (auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid) {
            std::vector<Stamp> stamps = tiles->grid->stamps();
            for (Stamp& stamp : stamps)
                rename(stamp.sheet);
            tiles->grid = Shared(TileGrid(tiles->grid->layout(), stamps, tiles->grid->tiles()));
        }
    });
}

/// The layer of a scene that a layer of another stands for, if any.
const Layer* counterpartOf(const Layer& other, const Scene& scene) {
    const auto likeness = [&](const Layer& own) {
        return own.name != other.name     ? 0
               : own.id == other.id       ? 3
               : own.group == other.group ? 2
                                          : 1;
    };
    const auto best = std::ranges::max_element(scene.layers, {}, likeness);
    return best != scene.layers.end() && likeness(*best) > 0 ? &*best : nullptr;
}

/// Gives a clip's layers and objects ids in the scene, and has its selectors name layers there.
void adoptAll(Document& document, Scene& clip, Vec2 offset) {
    Adopter adopter(document);
    std::map<Id, Selector> targets;
    for (Object& object : clip.layers.front().objects)
        object = adopter.adopt(std::move(object), offset);
    for (Layer& layer : std::span(clip.layers).subspan(1)) {
        Selector& target = targets[layer.id];
        if (layer.className != standInClass)
            target.layer = (layer = adopter.adopt(std::move(layer))).id;
        else if (const Layer* own = counterpartOf(layer, document.scene()))
            target.layer = own->id;
        else
            target.layerName = layer.name.empty() ? "?" : layer.name;
    }
    std::erase_if(clip.layers, [](const Layer& layer) { return layer.className == standInClass; });
    forEachSelector(clip, [&](Selector& selector) {
        if (const auto target = targets.find(selector.layer); target != targets.end())
            std::tie(selector.layer, selector.layerName) =
                std::tie(target->second.layer, target->second.layerName);
    });
}

/// The scene's sheets with those of the clip, which is changed to name them.
Sheets mergedSheets(const Scene& scene, Scene& clip) {
    const auto unmapped = [](Sheet sheet) {
        sheet.mapId.clear();
        return sheet;
    };
    Sheets sheets = scene.sheets;
    std::map<std::string, std::string> names;
    for (const auto& [name, shared] : clip.sheets) {
        const Sheet sheet = unmapped(*shared);
        const auto same = std::ranges::find_if(
            sheets, [&](const auto& entry) { return unmapped(*entry.second) == sheet; });
        const std::string own =
            same != sheets.end()
                ? same->first
                : freeName(name, [&, wanted = name](const std::string& n) {
                      return sheets.contains(n) || (n != wanted && clip.sheets.contains(n));
                  });
        sheets.try_emplace(own, sheet);
        if (own != name)
            names[name] = own;
    }
    if (!names.empty())
        renameSheets(clip, names);
    return sheets;
}

/// The edits that give a scene what a clip's objects refer to.
Edits editsForNeeds(const Scene& scene, Scene& clip) {
    Edits edits;
    if (Sheets sheets = mergedSheets(scene, clip); sheets.size() != scene.sheets.size()) {
        Scene with = scene;
        with.sheets = std::move(sheets);
        edits.emplace_back(ReplaceScene{Shared(std::move(with))});
    }
    Presets presets = scene.presets;
    presets.insert(clip.presets.begin(), clip.presets.end());
    forEachObject(clip, [&](Object& object) {
        auto* light = std::get_if<Light>(&object);
        if (const Light* preset = light != nullptr ? presetOf(presets, *light) : nullptr)
            light->overrides.merge(differencesBetween(*light, *preset));
    });
    std::ranges::move(editsForPresets(scene, std::move(presets)), std::back_inserter(edits));
    Moments moments = scene.environment.moments;
    moments.insert(clip.environment.moments.begin(), clip.environment.moments.end());
    edits.emplace_back(SetValue{{}, "moments", moments});
    return edits;
}

Vec2 offsetFor(const Workspace& workspace, const Layer& loose, std::optional<Vec2> point) {
    std::optional<Rect> whole;
    for (const Object& object : loose.objects)
        if (const Placed* placed = partOf<Placed>(object);
            placed && selectorOf(object) == nullptr) {
            const Vec2 position = placed->position.at(workspace.clock.hour());
            whole = Rect{position, position}.united(whole.value_or(Rect{position, position}));
        }
    if (!whole || (!point && workspace.view.bounds().touches(*whole)))
        return {};
    const Vec2 target = point.value_or(workspace.view.bounds().centre());
    // Whole steps of the snapping, so that what stood on it still does.
    return snapped(workspace, target) - snapped(workspace, whole->centre());
}

} // namespace

void duplicateSelection(Workspace& workspace, Vec2 offset, Gesture gesture) {
    Document& document = workspace.document;
    Adopter adopter(document);
    Edits edits;
    InsertObjects copies;
    for (std::size_t l = 0; l < document.scene().layers.size(); ++l) {
        const Layer& layer = document.scene().layers[l];
        if (workspace.selection.holdsWhole(layer)) {
            Layer copy = adopter.adopt(layer);
            for (Object& lamp : copy.objects)
                if (auto* placed = partOf<Placed>(lamp); placed != nullptr && isLampRow(layer))
                    placed->position =
                        placed->position.transformed([&](Vec2 at) { return at + offset; });
            edits.emplace_back(InsertLayer{l + 1 + edits.size(), std::move(copy)});
            continue;
        }
        std::size_t index = 0;
        for (const Object& object : layer.objects) {
            ++index;
            if (workspace.selection.contains(entityOf(object).id))
                copies.items.push_back({layer.id, index++, adopter.adopt(object, offset)});
        }
    }
    if (!copies.items.empty())
        edits.emplace_back(std::move(copies));
    document.edit(CommandText::tr("Duplicate"), std::move(edits), gesture);
}

void copySelection(const Workspace& workspace) {
    const Scene& scene = workspace.document.scene();
    Scene clip;
    clip.layers.emplace_back(); // Holds the objects that come without their layer.
    for (const Layer& layer : scene.layers) {
        if (workspace.selection.holdsWhole(layer))
            clip.layers.push_back(layer);
        else
            std::ranges::copy_if(
                layer.objects, std::back_inserter(clip.layers.front().objects),
                [&](const Object& o) { return workspace.selection.contains(entityOf(o).id); });
    }
    forEachObject(clip, [&](Object& object) {
        forEachTileUsedBy(object, scene.sheets, [&](const std::string& sheet, TileId) {
            clip.sheets.insert(*scene.sheets.find(sheet));
        });
        const auto* light = std::get_if<Light>(&object);
        if (const Light* preset = light != nullptr ? presetOf(scene.presets, *light) : nullptr)
            clip.presets.try_emplace(light->preset, presetLike(*preset));
    });
    addMomentsNamedIn(clip, scene.environment.moments, clip.environment.moments);
    std::set<Id> named;
    forEachSelector(clip, [&](const Selector& selector) { named.insert(selector.layer); });
    for (const Id id : named) {
        if (id == sceneId || workspace.selection.contains(id))
            continue;
        Layer& standIn = clip.layers.emplace_back();
        standIn.id = id;
        standIn.className = standInClass;
        if (const Layer* layer = workspace.document.original().layer(id))
            std::tie(standIn.name, standIn.group) = std::tie(layer->name, layer->group);
    }
    auto* data = new QMimeData;
    data->setData(mimeType, QByteArray::fromStdString(formatScene(clip, clipboardFile())));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool canPaste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data != nullptr && data->hasFormat(mimeType);
}

void paste(Workspace& workspace, std::optional<Vec2> point) {
    if (!canPaste())
        return;
    Document& document = workspace.document;
    const QByteArray text = QGuiApplication::clipboard()->mimeData()->data(mimeType);
    Scene clip = parseScene(text.toStdString(), clipboardFile()).scene;
    if (clip.layers.empty())
        return;
    document.loadAssetsOf(clip);
    const Gesture gesture = document.newGesture();
    const QString label = CommandText::tr("Paste");
    document.edit(label, editsForNeeds(document.scene(), clip), gesture);

    adoptAll(document, clip, offsetFor(workspace, clip.layers.front(), point));

    const std::vector<Layer>& layers = document.scene().layers;
    Edits edits;
    for (const Layer& layer : std::span(clip.layers).subspan(1))
        edits.emplace_back(InsertLayer{layers.size() + edits.size(), layer});
    const Layer* active = workspace.selection.activeLayer();
    if (!clip.layers.front().objects.empty()) {
        const Layer fresh = active != nullptr ? Layer() : newLayer(document);
        if (active == nullptr)
            edits.emplace_back(InsertLayer{layers.size() + edits.size(), fresh});
        const Layer& home = active != nullptr ? *active : fresh;
        InsertObjects loose;
        for (const Object& object : clip.layers.front().objects)
            loose.items.push_back({home.id, home.objects.size() + loose.items.size(), object});
        edits.emplace_back(std::move(loose));
    }
    document.edit(label, std::move(edits), gesture);
}

} // namespace duskline::editor

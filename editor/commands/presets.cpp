#include "editor/commands/presets.h"

#include "base/text.h"
#include "editor/commands/command_text.h"
#include "editor/commands/create.h"
#include "editor/commands/moments.h"
#include "editor/commands/project.h"
#include "editor/document/preset_edits.h"
#include "editor/document/qt_values.h"
#include "editor/document/snapping.h"
#include "resources/built_in_presets.h"
#include "scene/art_scale.h"
#include "scene/presets.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

namespace duskline::editor {

namespace {

std::vector<const Light*> selectedLights(const Workspace& workspace) {
    std::vector<const Light*> lights;
    for (const Id id : workspace.selection.ids())
        if (const auto* light = workspace.document.original().find<Light>(id))
            lights.push_back(light);
    return lights;
}

std::string freePresetName(const Scene& scene, const std::string& wanted) {
    // To take the name of a missing one that another follows could close a circle.
    return freeName(wanted, [&](const std::string& name) {
        if (commonsOf(scene) != nullptr && isNameTaken(*commonsOf(scene), SharedKind::Preset, name))
            return true;
        return std::ranges::any_of(scene.presets, [&](const auto& entry) {
            return entry.first == name || entry.second.preset == name;
        });
    });
}

std::string nameOfBuiltIn(const Scene& scene, std::string_view english) {
    return presetNameIn(scene, english, tableText(english).toStdString());
}

void addPreset(Document& document, const std::string& name, const Light& preset,
               const QString& label, Gesture gesture) {
    Presets presets = document.scene().presets;
    presets.try_emplace(name, preset);
    document.edit(label, editsForPresets(document.scene(), std::move(presets)), gesture);
}

/// Null if there is none of that name.
const Light* takeFromPalette(Document& document, const std::string& name, const QString& label,
                             Gesture gesture) {
    for (const auto& [known, preset] : paletteOf(document.scene()))
        if (known == name)
            addPreset(document, name, preset, label, gesture);
    const auto found = document.scene().presets.find(name);
    return found != document.scene().presets.end() ? &found->second : nullptr;
}

} // namespace

Palette builtInPresets() {
    const Presets presets = parseScene(embeddedPresets("lights.dusk"), "lights.dusk").scene.presets;
    Palette palette;
    for (const char* name :
         {"Torch", "Candle", "Campfire", "Lantern", "Street lamp", "Window", "Crystal", "Neon",
          "Moonbeam", "Searchlight", "Alarm", "Gloom", "Fireflies", "Smoke", "Dust"})
        palette.emplace_back(name, presets.at(name));
    return palette;
}

Palette paletteOf(const Scene& scene) {
    Presets own = scene.presets;
    Palette usual;
    const double scale = scaleOfArt(scene);
    for (const auto& [english, preset] : builtInPresets()) {
        const std::string name = nameOfBuiltIn(scene, english);
        const auto adopted = own.extract(name);
        usual.emplace_back(name, adopted ? adopted.mapped() : scaled(preset, scale));
    }
    usual.insert(usual.begin(), own.begin(), own.end());
    return usual;
}

std::vector<Id> lightsOf(const Scene& scene, const std::string& preset) {
    std::vector<Id> ids;
    forEachObject(scene, [&](const Object& object) {
        if (const auto* light = std::get_if<Light>(&object); light && light->preset == preset)
            ids.push_back(light->id);
    });
    return ids;
}

void placePreset(Workspace& workspace, const std::string& name, Vec2 position) {
    const QString label = CommandText::tr("Add light");
    const Gesture gesture = workspace.document.newGesture();
    if (const Light* preset = takeFromPalette(workspace.document, name, label, gesture)) {
        Light light = lightOf(name, *preset);
        light.position = snapped(workspace, position);
        addObject(workspace, light, label, gesture);
    }
}

void addGlowingLight(Workspace& workspace, const Pane& pane) {
    const QString label = CommandText::tr("Add glow");
    const Gesture gesture = workspace.document.newGesture();
    const std::string name = nameOfBuiltIn(workspace.document.scene(), presetSuiting(pane));
    if (const Light* preset = takeFromPalette(workspace.document, name, label, gesture))
        addObject(workspace, lightOn(pane, name, *preset, workspace.document.scene().perspective),
                  label, gesture);
}

void applyPreset(Workspace& workspace, const std::string& name) {
    const QString label = CommandText::tr("Apply preset");
    const Gesture gesture = workspace.document.newGesture();
    const Light* preset = takeFromPalette(workspace.document, name, label, gesture);
    Edits edits;
    for (const Light* light : selectedLights(workspace))
        if (preset != nullptr)
            appendLinkEdits(edits, *light, name, *preset);
    workspace.document.edit(label, std::move(edits), gesture);
}

void layLamps(Workspace& workspace, Light model, const std::vector<Vec2>& points) {
    Document& document = workspace.document;
    const QString label = CommandText::tr("Lay lamps");
    const Gesture gesture = document.newGesture();
    if (presetOf(document.scene().presets, model) == nullptr) {
        model.name = freePresetName(document.scene(), model.name.empty()
                                                          ? CommandText::tr("Light").toStdString()
                                                          : model.name);
        addPreset(document, model.name, presetLike(model), label, gesture);
        model.preset = model.name;
        model.overrides.clear();
    }
    std::vector<Object> lamps;
    for (const Vec2 point : points) {
        model.position = point;
        lamps.emplace_back(model);
    }
    addObjects(workspace, std::move(lamps), label, gesture,
               CommandText::tr("%1 row").arg(QString::fromStdString(model.preset)).toStdString());
}

void makePreset(Workspace& workspace, const std::string& name) {
    const std::vector<const Light*> lights = selectedLights(workspace);
    if (lights.empty())
        return;
    const Scene& scene = workspace.document.scene();
    const std::string free = freePresetName(scene, name);
    Presets presets = scene.presets;
    const Light preset = presets[free] = presetLike(*lights.back());
    Edits edits = editsForPresets(scene, std::move(presets));
    for (const Light* light : lights)
        edits.emplace_back(SetLink{light->id, free, differencesBetween(*light, preset)});
    workspace.document.edit(CommandText::tr("Make preset"), std::move(edits));
}

void pushOverrides(Workspace& workspace) {
    const Scene& scene = workspace.document.scene();
    const auto* light = workspace.document.original().find<Light>(workspace.selection.current());
    if (light == nullptr || presetOf(scene.presets, *light) == nullptr)
        return;
    Presets presets = scene.presets;
    Light& preset = presets.at(light->preset);
    for (const std::string& key : light->overrides) {
        const Property& row = *tableOf(preset).find(key);
        row.set(preset, row.get(*light));
        if (!preset.preset.empty())
            preset.overrides.insert(key);
    }
    Edits edits = editsForPresets(scene, std::move(presets));
    edits.emplace_back(SetLink{light->id, light->preset, {}});
    workspace.document.edit(CommandText::tr("Update preset"), std::move(edits));
}

void revertToPreset(Workspace& workspace, std::string_view key) {
    Edits edits;
    for (const Light* light : selectedLights(workspace)) {
        Overrides kept = light->overrides;
        std::erase_if(kept, [&](const std::string& own) { return key.empty() || own == key; });
        if (const Light* preset = presetOf(workspace.document.scene().presets, *light))
            appendLinkEdits(edits, *light, light->preset, *preset, std::move(kept));
    }
    workspace.document.edit(CommandText::tr("Revert to preset"), std::move(edits));
}

void unlinkPreset(Workspace& workspace) {
    Edits edits;
    for (const Light* light : selectedLights(workspace))
        edits.emplace_back(SetLink{light->id, {}, {}});
    workspace.document.edit(CommandText::tr("Unlink from preset"), std::move(edits));
}

void renamePreset(Workspace& workspace, const std::string& name, const std::string& newName) {
    const Scene& scene = workspace.document.scene();
    if (!scene.presets.contains(name) || newName == name)
        return;
    if (isSharedPreset(workspace.document, name)) {
        renameShared(workspace, SharedKind::Preset, name, newName);
        return;
    }
    const std::string free = newName.empty() ? newName : freePresetName(scene, newName);
    Presets presets = scene.presets;
    if (!free.empty())
        presets[free] = presets.at(name);
    presets.erase(name);
    for (auto& [other, heir] : presets) {
        if (heir.preset == name && (heir.preset = free).empty())
            heir.overrides.clear();
    }
    Edits edits = editsForPresets(scene, std::move(presets));
    for (const Id id : lightsOf(scene, name))
        edits.emplace_back(SetLink{
            id, free,
            free.empty() ? Overrides() : workspace.document.original().find<Light>(id)->overrides});
    SetStates followed{scene.states};
    for (State& state : followed.states)
        for (Change& change : state.changes)
            if (change.subject.kind == Subject::Kind::Preset && change.subject.name == name &&
                !free.empty())
                change.subject.name = free;
    edits.emplace_back(std::move(followed));
    workspace.document.edit(free.empty() ? CommandText::tr("Delete preset")
                                         : CommandText::tr("Rename preset"),
                            std::move(edits));
}

void importPresets(Workspace& workspace, const Scene& other) {
    Document& document = workspace.document;
    Scene taken;
    Presets presets = document.scene().presets;
    for (const auto& [name, preset] : other.presets)
        presets[name] = taken.presets[name] = presetLike(preset);
    document.loadAssetsOf(taken);
    Moments moments = document.scene().environment.moments;
    addMomentsNamedIn(taken, other.environment.moments, moments);
    Edits edits = editsForPresets(document.scene(), std::move(presets));
    edits.emplace_back(SetValue{{}, "moments", moments});
    document.edit(CommandText::tr("Import presets"), std::move(edits));
}

} // namespace duskline::editor

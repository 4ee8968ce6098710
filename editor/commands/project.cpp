#include "editor/commands/project.h"

#include "base/text.h"
#include "editor/commands/command_text.h"
#include "editor/document/qt_values.h"
#include "scene/presets.h"

namespace duskline::editor {

namespace {

void replaceWith(Workspace& workspace, const QString& label, Scene scene) {
    workspace.document.edit(label, {ReplaceScene{Shared(std::move(scene))}});
}

QString labelOfRenamingTo(const std::string& name) {
    return name.empty() ? CommandText::tr("Delete") : CommandText::tr("Rename");
}

} // namespace

const Commons* commonsOf(const Scene& scene) {
    return scene.project ? scene.project->commons.get() : nullptr;
}

bool isSharedPreset(const Document& document, const std::string& name) {
    return commonsOf(document.scene()) != nullptr && document.scene().presets.contains(name) &&
           !document.ownParts().presets.contains(name);
}

std::optional<OwnParts> overridesOf(const Document& document, Id id, const Property* row) {
    const Scene& scene = document.scene();
    if (commonsOf(scene) == nullptr)
        return std::nullopt;
    OwnParts parts;
    if (id == sceneId) {
        if (sharedDayOf(scene) == nullptr || (row != nullptr && !isOfDay(*row)))
            return std::nullopt;
        for (const std::string& key : document.ownParts().dayKeys)
            if (row == nullptr || row->key == key)
                parts.dayKeys.insert(key);
        return parts;
    }
    const auto* light = document.original().find<Light>(id);
    const bool isOfPreset =
        light != nullptr && document.editsPresets() &&
        (row == nullptr || (isShared(*row) && !light->overrides.contains(row->key)));
    if (isOfPreset ? !isSharedPreset(document, light->preset) : id <= rulesLayerId)
        return std::nullopt;
    for (const Override& each : document.ownParts().overrides)
        if ((isOfPreset ? each.preset == light->preset : each.rule == id) &&
            (row == nullptr || each.row == row))
            parts.overrides.push_back(each);
    return parts;
}

void pushUp(Workspace& workspace, const OwnParts& parts) {
    replaceWith(workspace, CommandText::tr("Push up to the project"),
                pushedUp(workspace.document.scene(), parts));
}

void revertToProject(Workspace& workspace, const OwnParts& parts) {
    const Scene& scene = workspace.document.scene();
    replaceWith(workspace, CommandText::tr("Follow the project"),
                withCommons(scene, scene.project.value().commons, parts));
}

void shareObject(Workspace& workspace, Id id) {
    pushUp(workspace, {.objects = {id}});
    if (const Id rule = entityOf(commonsOf(workspace.document.scene())->rules.back()).id;
        workspace.content().object(rule) != nullptr)
        workspace.selection.set({rule});
}

void takeRuleOut(Workspace& workspace, Id rule) {
    Document& document = workspace.document;
    Scene scene = document.scene();
    Object own = *document.original().object(rule);
    const Id id = entityOf(own).id = document.newId();
    const Layer* active = workspace.selection.activeLayer();
    auto home =
        std::ranges::find(scene.layers, active != nullptr ? active->id : rulesLayerId, &Layer::id);
    if (active == nullptr) {
        home = scene.layers.emplace(home);
        home->id = document.newId();
        home->name = CommandText::tr("Lighting").toStdString();
    }
    home->objects.push_back(std::move(own));
    const Shared commons(withoutRules(*commonsOf(scene), {rule}));
    OwnParts overrides = document.ownParts();
    std::erase_if(overrides.overrides, [&](const Override& each) { return each.rule != rule; });
    replaceWith(workspace, CommandText::tr("Take out of the project"),
                withCommons(std::move(scene), commons, {.overrides = overrides.overrides}));
    workspace.selection.set({id});
}

void followDay(Workspace& workspace, const std::string& name) {
    replaceWith(workspace, CommandText::tr("Change day"),
                withDay(workspace.document.scene(), name));
}

void shareDay(Workspace& workspace, const std::string& name) {
    const Scene& scene = workspace.document.scene();
    replaceWith(workspace, CommandText::tr("Add day"),
                withDayShared(scene, freeName(name, [&](const std::string& each) {
                                  return isNameTaken(*commonsOf(scene), SharedKind::Day, each);
                              })));
}

std::string renameShared(Workspace& workspace, SharedKind kind, const std::string& name,
                         const std::string& newName) {
    const Scene& scene = workspace.document.scene();
    const Commons& commons = *commonsOf(scene);
    const FormerNames& former = kind == SharedKind::Day      ? commons.formerDays
                                : kind == SharedKind::Preset ? commons.formerPresets
                                                             : commons.formerStates;
    const auto isTaken = [&](const std::string& each) {
        return presentName(former, each) != name &&
               (isNameTaken(commons, kind, each) ||
                (kind == SharedKind::Preset && scene.presets.contains(each)) ||
                (kind == SharedKind::State && findState(scene, each) != nullptr));
    };
    std::string chosen = newName.empty() ? newName : freeName(newName, isTaken);
    if (chosen == name)
        return chosen;
    const Shared changed(renamed(commons, kind, name, chosen));
    Scene next = withCommons(scene, changed);
    if (kind == SharedKind::Day && chosen.empty())
        next = withDay(std::move(next), {});
    replaceWith(workspace, labelOfRenamingTo(chosen), std::move(next));
    return chosen;
}

} // namespace duskline::editor

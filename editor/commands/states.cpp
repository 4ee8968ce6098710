#include "editor/commands/states.h"

#include "base/text.h"
#include "editor/commands/command_text.h"
#include "editor/commands/project.h"
#include "editor/document/qt_values.h"
#include "scene/walk.h"

namespace duskline::editor {

std::string freeStateName(const Scene& scene, const std::string& wanted) {
    return freeName(wanted, [&](const std::string& name) {
        return findState(scene, name) != nullptr ||
               (commonsOf(scene) != nullptr &&
                isNameTaken(*commonsOf(scene), SharedKind::State, name));
    });
}

bool isInProject(const Scene& scene, const std::string& state) {
    return commonsOf(scene) != nullptr &&
           std::ranges::count(commonsOf(scene)->states, state, &State::name) > 0;
}

void addState(Workspace& workspace, const std::string& name, double length) {
    emit workspace.states.aboutToSwitch(); // A value that is being typed comes first.
    const Scene& scene = workspace.document.scene();
    if (scene.states.size() >= limits::statesPerScene)
        return;
    State state{.name = freeStateName(scene, name), .length = length};
    state.fadeIn = state.usualFadeIn();
    workspace.document.edit(CommandText::tr("Add state"), {withState(scene, state)});
    workspace.states.setOn(state.name, true);
}

void changeState(Workspace& workspace, const QString& label,
                 const std::function<void(State&)>& change, Gesture gesture) {
    const State* edited = workspace.states.edited();
    if (edited == nullptr)
        return;
    State state = *edited;
    change(state);
    if (state != *edited)
        workspace.document.edit(label, {withState(workspace.document.scene(), std::move(state))},
                                gesture);
}

void renameState(Workspace& workspace, const std::string& name) {
    const State* edited = workspace.states.edited();
    if (edited == nullptr || edited->name == name)
        return;
    const std::string old = edited->name;
    if (isInProject(workspace.document.scene(), old)) {
        workspace.states.setOn(old, false);
        workspace.states.setOn(renameShared(workspace, SharedKind::State, old, name), true, false);
        return;
    }
    const std::string free = freeStateName(workspace.document.scene(), name);
    SetStates edit = withState(workspace.document.scene(), *edited);
    std::ranges::find(edit.states, old, &State::name)->name = free;
    workspace.states.setOn(old, false);
    workspace.document.edit(CommandText::tr("Rename"), {std::move(edit)});
    workspace.states.setOn(free, true, false);
}

void deleteState(Workspace& workspace) {
    const State* edited = workspace.states.edited();
    if (edited != nullptr && isInProject(workspace.document.scene(), edited->name)) {
        const std::string name = edited->name;
        if (workspace.document.ownParts().states.contains(name))
            revertToProject(workspace, {.states = {name}});
        else
            renameShared(workspace, SharedKind::State, name, {});
    } else if (edited != nullptr) {
        SetStates edit{workspace.document.scene().states};
        std::erase_if(edit.states, [&](const State& state) { return state.name == edited->name; });
        workspace.document.edit(CommandText::tr("Delete state"), {std::move(edit)});
    }
}

void restackState(Workspace& workspace, bool up) {
    const Scene& scene = workspace.document.scene();
    const std::vector<const State*> stack = stackOf(scene);
    const auto from =
        std::size_t(std::ranges::find(stack, workspace.states.edited()) - stack.begin());
    const std::size_t to = up ? from + 1 : from - 1;
    if (std::min(from, to) < builtInStates().size() || std::max(from, to) >= stack.size())
        return;
    const bool isShared = isInProject(scene, stack[from]->name);
    if (isShared != isInProject(scene, stack[to]->name))
        return; // A level's own always lie over its project's.
    if (isShared) {
        Commons commons = *commonsOf(scene);
        std::iter_swap(std::ranges::find(commons.states, stack[from]->name, &State::name),
                       std::ranges::find(commons.states, stack[to]->name, &State::name));
        workspace.document.edit(
            CommandText::tr("Restack states"),
            {ReplaceScene{Shared(withCommons(scene, Shared(std::move(commons))))}});
        return;
    }
    SetStates edit{scene.states};
    std::swap(edit.states[std::size_t(stack[from] - scene.states.data())],
              edit.states[std::size_t(stack[to] - scene.states.data())]);
    workspace.document.edit(CommandText::tr("Restack states"), {std::move(edit)});
}

void setCueLength(State& cue, double length) {
    const auto stretched = [by = length / cue.length, length](double second) {
        return std::min(rounded(second * by, 100), length);
    };
    for (Change& change : cue.changes)
        change.value = retimed(change.value, stretched);
    for (auto& [name, second] : cue.events)
        second = stretched(second);
    cue.length = length;
}

void toggleScaling(Workspace& workspace, std::size_t change) {
    changeState(workspace, CommandText::tr("Change state"), [&](State& state) {
        Change& own = state.changes.at(change);
        const std::optional<Address> address = oneOf(workspace, own.subject);
        if (!address || own.row->kind != Kind::Number)
            return;
        const EditableScene& original = workspace.document.original();
        const StateTarget target = workspace.document.stateTarget().value();
        const Value result =
            state.isCue()
                ? resultOf(own, original.record(*address).value().get(*own.row), target.hour)
                : workspace.content().record(*address).value().get(*own.row);
        own.scales = !own.scales;
        putValue(state, original, *address, Subject(own.subject), *own.row, result, target);
    });
}

std::set<std::string> tagsOfLights(const Scene& scene) {
    std::set<std::string> tags;
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            if (const auto* light = std::get_if<Light>(&object))
                forEachWordIn(light->tags, [&](std::string_view tag) { tags.emplace(tag); });
    return tags;
}

void followRenamedTag(Workspace& workspace, const std::set<std::string>& before, Gesture gesture) {
    const Scene& scene = workspace.document.scene();
    const std::set<std::string> now = tagsOfLights(scene);
    std::vector<std::string> gone;
    std::vector<std::string> added;
    std::ranges::set_difference(before, now, std::back_inserter(gone));
    std::ranges::set_difference(now, before, std::back_inserter(added));
    if (gone.size() != 1 || added.size() != 1)
        return;
    const Subject from{.kind = Subject::Kind::Tag, .name = gone[0]};
    const Subject to{.kind = Subject::Kind::Tag, .name = added[0]};
    SetStates edit{scene.states};
    for (State& state : edit.states) {
        // Other levels may still have the old tag, and one state may know the new one already.
        if ((isInProject(scene, state.name) &&
             !workspace.document.ownParts().states.contains(state.name)) ||
            std::ranges::count(state.changes, to, &Change::subject) > 0)
            continue;
        for (Change& change : state.changes)
            if (change.subject == from)
                change.subject = to;
    }
    if (edit.states != scene.states)
        workspace.document.edit(CommandText::tr("Rename"), {std::move(edit)}, gesture);
}

std::optional<Address> oneOf(const Workspace& workspace, const Subject& subject) {
    const EditableScene& original = workspace.document.original();
    if (subject.kind == Subject::Kind::One)
        return original.record({subject.id, subject.effect})
                   ? std::optional(Address{subject.id, subject.effect})
                   : std::nullopt;
    if (const auto* selected = original.find<Light>(workspace.selection.current());
        selected && isAmong(*selected, subject))
        return Address{selected->id};
    for (const Layer& layer : original.scene().layers)
        for (const Object& object : layer.objects)
            if (const auto* light = std::get_if<Light>(&object);
                light && isAmong(*light, subject) && light->intensity != Animated(0.0))
                return Address{light->id};
    return std::nullopt;
}

QString nameOf(const Workspace& workspace, const Subject& subject) {
    if (subject.kind == Subject::Kind::AllLights)
        return CommandText::tr("All lights");
    if (subject.kind == Subject::Kind::Tag)
        return CommandText::tr("Tag %1").arg(toQt(subject.name));
    if (subject.kind == Subject::Kind::Preset)
        return CommandText::tr("Preset %1").arg(toQt(subject.name));
    const Entity* entity = workspace.content().entity(subject.id);
    return entity != nullptr ? toQt(entity->name) : QString();
}

} // namespace duskline::editor

#include "editor/commands/arrange.h"

#include "editor/commands/command_text.h"
#include "editor/document/preset_edits.h"
#include "editor/document/qt_values.h"

#include <unordered_set>

namespace duskline::editor {

namespace {

/// The old and new index of each selected entry that can step along a list of `count`.
template <class IsSelected>
std::vector<std::pair<std::size_t, std::size_t>> stepsOf(std::size_t count, bool toFront,
                                                         IsSelected isSelected) {
    std::vector<std::pair<std::size_t, std::size_t>> steps;
    bool hasRoom = false;
    for (std::size_t n = 0; n < count; ++n) {
        const std::size_t i = toFront ? count - 1 - n : n;
        if (!isSelected(i))
            hasRoom = true;
        else if (hasRoom)
            steps.emplace_back(i, toFront ? i + 1 : i - 1);
    }
    return steps;
}

/// Restacking selects what moved, and what could not move should stay selected too.
void restack(Workspace& workspace, Edits edits) {
    const std::vector<Id> selected = workspace.selection.ids();
    workspace.document.edit(CommandText::tr("Reorder"), std::move(edits));
    workspace.selection.set(selected);
}

bool anyIs(const Workspace& workspace, const std::vector<Id>& ids, bool Entity::*flag, bool on) {
    return std::ranges::any_of(ids,
                               [&](Id id) { return workspace.content().entity(id)->*flag == on; });
}

void setOnAll(Workspace& workspace, const QString& label, const std::vector<Id>& ids,
              const std::string& key, bool on) {
    Edits edits;
    for (const Id id : ids)
        edits.emplace_back(SetValue{{id}, key, on});
    workspace.document.edit(label, std::move(edits));
}

} // namespace

void deleteSelection(Workspace& workspace) {
    RemoveObjects objects;
    Edits edits;
    for (const Id id : workspace.selection.idsWithWholeRows()) {
        if (workspace.content().layer(id) != nullptr)
            edits.emplace_back(RemoveLayer{id});
        else
            objects.ids.push_back(id);
    }
    if (!objects.ids.empty())
        edits.insert(edits.begin(), objects);
    workspace.document.edit(CommandText::tr("Delete"), std::move(edits));
}

void restackSelection(Workspace& workspace, bool toFront) {
    const Selection& selected = workspace.selection;
    const std::vector<Layer>& layers = workspace.document.scene().layers;
    Edits edits;
    for (const auto& [from, to] : stepsOf(layers.size(), toFront, [&](std::size_t i) {
             return selected.holdsWhole(layers[i]);
         })) {
        edits.emplace_back(RemoveLayer{layers[from].id});
        edits.emplace_back(InsertLayer{to, layers[from]});
    }
    RemoveObjects removed;
    InsertObjects inserted;
    for (const Layer& layer : layers) {
        const auto idAt = [&](std::size_t i) { return entityOf(layer.objects[i]).id; };
        auto steps = stepsOf(layer.objects.size(), toFront,
                             [&](std::size_t i) { return selected.contains(idAt(i)); });
        std::sort(steps.begin(), steps.end());
        for (const auto& [from, to] : steps) {
            removed.ids.push_back(idAt(from));
            inserted.items.push_back({layer.id, to, layer.objects[from]});
        }
    }
    if (!removed.ids.empty())
        edits.insert(edits.end(), {removed, inserted});
    restack(workspace, std::move(edits));
}

void moveObjectsTo(Workspace& workspace, const std::vector<Id>& ids, Id layer, std::size_t index) {
    const std::unordered_set<Id> moving(ids.begin(), ids.end());
    const std::vector<Object>& target = workspace.content().layer(layer)->objects;
    auto next = std::size_t(
        std::count_if(target.begin(), target.begin() + std::ptrdiff_t(index),
                      [&](const Object& object) { return !moving.contains(entityOf(object).id); }));
    InsertObjects inserted;
    bool movesAny = false;
    for (const Layer& from : workspace.document.scene().layers) {
        for (std::size_t i = 0; i < from.objects.size(); ++i) {
            if (moving.contains(entityOf(from.objects[i]).id)) {
                movesAny = movesAny || from.id != layer || i != next;
                inserted.items.push_back({layer, next++, from.objects[i]});
            }
        }
    }
    if (movesAny)
        restack(workspace, {RemoveObjects{ids}, inserted});
}

void moveLayerTo(Workspace& workspace, Id layer, std::size_t index) {
    const std::size_t from = workspace.content().index().find(layer).value().layer;
    const std::size_t to = index > from ? index - 1 : index;
    if (to != from)
        restack(workspace,
                {RemoveLayer{layer}, InsertLayer{to, *workspace.document.original().layer(layer)}});
}

void replaceMomentInSchedules(Workspace& workspace, const std::string& moment, const DayTime& time,
                              Gesture gesture) {
    const Value old = DayTime(moment);
    const auto replacement = [&](const Property&, const Value& value) {
        return value == old ? std::optional<Value>(time) : std::nullopt;
    };
    workspace.document.edit(CommandText::tr("Change moments"),
                            editsReplacing(workspace.document.scene(), replacement), gesture);
}

void selectAll(Workspace& workspace) {
    std::vector<Id> ids;
    for (const Layer& layer : workspace.document.scene().layers)
        for (const Object& object : layer.objects)
            if (const Entity& entity = entityOf(object); layer.visible && entity.visible &&
                                                         !layer.locked && !entity.locked &&
                                                         !workspace.content().isImported(entity.id))
                ids.push_back(entity.id);
    workspace.selection.set(std::move(ids));
}

void toggleVisible(Workspace& workspace, const std::vector<Id>& ids) {
    const bool hides = anyIs(workspace, ids, &Entity::visible, true);
    setOnAll(workspace, hides ? CommandText::tr("Hide") : CommandText::tr("Show"), ids, "visible",
             !hides);
}

void toggleLocked(Workspace& workspace, const std::vector<Id>& ids) {
    const bool locks = anyIs(workspace, ids, &Entity::locked, false);
    setOnAll(workspace, locks ? CommandText::tr("Lock") : CommandText::tr("Unlock"), ids, "locked",
             locks);
}

MoveGesture::MoveGesture(Workspace& workspace, Gesture gesture)
    : workspace_(workspace), gesture_(gesture) {
    for (const Id id : workspace.selection.ids())
        if (const Object* object = workspace.content().object(id);
            object && partOf<Placed>(*object) && !workspace.content().isLocked(id))
            starts_.push_back(
                {id, partOf<Placed>(*object)->position, workspace.poseOf(id).inverse()});
}

void MoveGesture::moveBy(Vec2 offset) {
    Edits edits;
    for (const auto& [id, start, fromView] : starts_) {
        const Vec2 moved = rounded(start.at(workspace_.clock.hour()) + fromView.turn(offset), 1e6);
        edits.emplace_back(
            SetValue{{id}, "position", offset == Vec2{} ? start : workspace_.edited(start, moved)});
    }
    workspace_.document.edit(CommandText::tr("Move"), std::move(edits), gesture_);
}

} // namespace duskline::editor

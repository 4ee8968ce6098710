#include "editor/commands/arrange.h"

#include "editor/document/qt_values.h"

#include <QCoreApplication>

#include <unordered_set>

namespace duskline::editor {

namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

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
    workspace.document.edit(Text::tr("Reorder"), std::move(edits));
    workspace.selection.set(selected);
}

} // namespace

void deleteSelection(Workspace& workspace) {
    RemoveObjects objects;
    Edits edits;
    for (const Id id : workspace.selection.ids()) {
        if (workspace.content().layer(id) != nullptr)
            edits.emplace_back(RemoveLayer{id});
        else
            objects.ids.push_back(id);
    }
    if (!objects.ids.empty())
        edits.insert(edits.begin(), objects);
    workspace.document.edit(Text::tr("Delete"), std::move(edits));
}

void restackSelection(Workspace& workspace, bool toFront) {
    const std::unordered_set<Id> selected(workspace.selection.ids().begin(),
                                          workspace.selection.ids().end());
    const std::vector<Layer>& layers = workspace.document.scene().layers;
    Edits edits;
    for (const auto& [from, to] : stepsOf(layers.size(), toFront, [&](std::size_t i) {
             return selected.contains(layers[i].id);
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
                {RemoveLayer{layer}, InsertLayer{to, *workspace.content().layer(layer)}});
}

void replaceMomentInSchedules(Workspace& workspace, const std::string& moment, const DayTime& time,
                              Gesture gesture) {
    Edits edits;
    const auto replaceIn = [&](const Schedule* schedule, const Address& address) {
        if (schedule != nullptr && schedule->onAt == DayTime(moment))
            edits.emplace_back(SetValue{address, "schedule.on", time});
        if (schedule != nullptr && schedule->offAt == DayTime(moment))
            edits.emplace_back(SetValue{address, "schedule.off", time});
    };
    for (const Layer& layer : workspace.document.scene().layers) {
        for (const Object& object : layer.objects) {
            replaceIn(partOf<Schedule>(object), {entityOf(object).id});
            if (const auto* sprite = std::get_if<Sprite>(&object))
                for (std::size_t i = 0; i < sprite->effects.size(); ++i)
                    replaceIn(partOf<Schedule>(sprite->effects[i]), {sprite->id, i});
        }
    }
    workspace.document.edit(Text::tr("Change moments"), std::move(edits), gesture);
}

MoveGesture::MoveGesture(Workspace& workspace, Gesture gesture)
    : workspace_(workspace), gesture_(gesture) {
    for (const Id id : workspace.selection.ids())
        if (const Object* object = workspace.content().object(id);
            object && partOf<Placed>(*object))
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
    workspace_.document.edit(Text::tr("Move"), std::move(edits), gesture_);
}

} // namespace duskline::editor

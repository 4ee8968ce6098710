#include "editor/document/selection.h"
#include "editor/document/lamp_row.h"

namespace duskline::editor {

Selection::Selection(const Document& document) : document_(document) {
    connect(&document, &Document::restructured, this, [this](const std::vector<Id>& inserted) {
        std::vector<Id> ids = inserted.empty() ? ids_ : std::vector<Id>();
        for (const Id id : inserted) {
            if (const Layer* row = document_.content().layer(id); row != nullptr && isLampRow(*row))
                for (const Object& lamp : row->objects)
                    ids.push_back(entityOf(lamp).id);
            else
                ids.push_back(id);
        }
        std::erase_if(ids, [&](Id id) { return !document_.content().index().find(id); });
        set(std::move(ids));
    });
    connect(&document, &Document::replaced, this, [this] {
        activeLayer_ = sceneId;
        set({});
    });
}

const Layer* Selection::activeLayer() const {
    if (const Layer* layer = document_.content().layer(activeLayer_);
        layer && layer->visible && !layer->locked)
        return layer;
    const std::vector<Layer>& layers = document_.scene().layers;
    const auto front = std::find_if(layers.rbegin(), layers.rend(), [&](const Layer& l) {
        return l.visible && !l.locked && !document_.content().isImported(l.id) && !isLampRow(l) &&
               !document_.scene().isFromProject(l.id);
    });
    return front == layers.rend() ? nullptr : &*front;
}

void Selection::set(std::vector<Id> ids) {
    const bool differs = ids != ids_;
    ids_ = std::move(ids);
    members_ = std::unordered_set(ids_.begin(), ids_.end());
    const std::optional<Place> place = document_.content().index().find(current());
    // A click on the map's art does not mean that lights should go among it.
    if (place && !document_.scene().isFromProject(current()) &&
        !(place->object && document_.content().isImported(current())) &&
        !isLampRow(document_.scene().layers[place->layer]))
        activeLayer_ = document_.scene().layers[place->layer].id;
    if (differs)
        emit changed();
}

bool Selection::holdsWhole(const Layer& layer) const {
    return contains(layer.id) ||
           (isLampRow(layer) && std::ranges::all_of(layer.objects, [&](const Object& lamp) {
                return contains(entityOf(lamp).id);
            }));
}

std::vector<Id> Selection::idsWithWholeRows() const {
    std::vector<Id> rows;
    std::unordered_set<Id> within;
    for (const Layer& layer : document_.scene().layers) {
        if (!isLampRow(layer) || !holdsWhole(layer))
            continue;
        rows.push_back(layer.id);
        within.insert(layer.id);
        for (const Object& lamp : layer.objects)
            within.insert(entityOf(lamp).id);
    }
    std::ranges::copy_if(ids_, std::back_inserter(rows),
                         [&](Id id) { return !within.contains(id); });
    return rows;
}

void Selection::toggle(Id id) {
    std::vector<Id> ids = ids_;
    if (std::erase(ids, id) == 0)
        ids.push_back(id);
    set(std::move(ids));
}

} // namespace duskline::editor

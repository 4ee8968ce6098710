#include "editor/document/selection.h"
#include "editor/document/lamp_row.h"

namespace duskline::editor {

Selection::Selection(const Document& document) : document_(document) {
    connect(&document, &Document::restructured, this, [this](const std::vector<Id>& inserted) {
        std::vector<Id> ids = inserted.empty() ? ids_ : inserted;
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
        return l.visible && !l.locked && !document_.content().isImported(l.id) && !isLampRow(l);
    });
    return front == layers.rend() ? nullptr : &*front;
}

void Selection::set(std::vector<Id> ids) {
    const bool differs = ids != ids_;
    ids_ = std::move(ids);
    members_ = std::unordered_set(ids_.begin(), ids_.end());
    const std::optional<Place> place = document_.content().index().find(current());
    // A click on the map's art does not mean that lights should go among it.
    if (place && !(place->object && document_.content().isImported(current())) &&
        !isLampRow(document_.scene().layers[place->layer]))
        activeLayer_ = document_.scene().layers[place->layer].id;
    if (differs)
        emit changed();
}

bool Selection::holdsAllOf(const Layer& layer) const {
    return !layer.objects.empty() && std::ranges::all_of(layer.objects, [&](const Object& object) {
        return contains(entityOf(object).id);
    });
}

void Selection::toggle(Id id) {
    std::vector<Id> ids = ids_;
    if (std::erase(ids, id) == 0)
        ids.push_back(id);
    set(std::move(ids));
}

} // namespace duskline::editor

#pragma once

#include "editor/document/document.h"

#include <unordered_set>

namespace duskline::editor {

/// The selected layers and objects. With none, the inspector shows the scene and its sky.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document);

    [[nodiscard]] const std::vector<Id>& ids() const { return ids_; }
    [[nodiscard]] bool contains(Id id) const { return members_.contains(id); }
    /// Whether it is selected, or is a lamp row whose lamps all are.
    [[nodiscard]] bool holdsWhole(const Layer& layer) const;
    /// With each such row in place of its lamps, for commands that take it as one thing.
    [[nodiscard]] std::vector<Id> idsWithWholeRows() const;
    /// The one selected last, or the scene.
    [[nodiscard]] Id current() const { return ids_.empty() ? sceneId : ids_.back(); }
    /// Where new objects go: the layer last worked in, or else the front one that is visible,
    /// unlocked and not the map's.
    [[nodiscard]] const Layer* activeLayer() const;

    void set(std::vector<Id> ids);
    void toggle(Id id);

signals:
    void changed();

private:
    const Document& document_;
    std::vector<Id> ids_;
    std::unordered_set<Id> members_;
    Id activeLayer_ = sceneId;
};

} // namespace duskline::editor

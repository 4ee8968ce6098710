#pragma once

#include "editor/document/workspace.h"

// Commands that move or remove what is there.
namespace duskline::editor {

void deleteSelection(Workspace& workspace);

/// Moves each selected layer and object one place to the front, or to the back.
void restackSelection(Workspace& workspace, bool toFront);

/// Moves objects, keeping their order, to stand just behind the one now at `index` of a layer.
void moveObjectsTo(Workspace& workspace, const std::vector<Id>& ids, Id layer, std::size_t index);
/// Moves a layer to stand just behind the one now at `index`.
void moveLayerTo(Workspace& workspace, Id layer, std::size_t index);

/// Has every schedule that names a moment take another time in its place.
void replaceMomentInSchedules(Workspace& workspace, const std::string& moment, const DayTime& time,
                              Gesture gesture);

/// Every object that is shown, unlocked and not the map's.
void selectAll(Workspace& workspace);
// These leave all of them alike.
void toggleVisible(Workspace& workspace, const std::vector<Id>& ids);
void toggleLocked(Workspace& workspace, const std::vector<Id>& ids);

/// Moves the selected objects that are not locked, as one step to undo however often it is told to.
class MoveGesture {
public:
    MoveGesture(Workspace& workspace, Gesture gesture);

    /// `offset` is from where they stood at first.
    void moveBy(Vec2 offset);

private:
    Workspace& workspace_;
    Gesture gesture_;
    struct Start {
        Id id = 0;
        Animated<Vec2> position;
        Affine fromView; ///< A copy on a flipped tile moves the other way.
    };
    std::vector<Start> starts_;
};

} // namespace duskline::editor

#pragma once

#include "editor/document/workspace.h"

// Turning, scaling and lining up objects.
namespace duskline::editor {

/// Turns and scales objects as one, each time from how they were when it was made.
class Reshaping {
public:
    Reshaping(Workspace& workspace, const std::vector<Id>& ids);

    /// `centre` is in the view.
    [[nodiscard]] Edits about(Vec2 centre, double degrees, double factor) const;

private:
    Workspace& workspace_;
    std::vector<std::pair<Object, Vec2>> starts_; ///< With its shift by parallax.
};

enum class Axis { Across, Down };

/// `share` picks what is lined up: 0 for left or top edges, 0.5 for centres, 1 for the far edges.
void alignSelection(Workspace& workspace, Axis axis, double share);
/// Spaces centres evenly between the outermost two.
void distributeSelection(Workspace& workspace, Axis axis);

/// Points along a line, as near `spacing` apart as lets them end where it does.
std::vector<Vec2> spacedAlong(const Ring& line, bool closed, double spacing);

} // namespace duskline::editor

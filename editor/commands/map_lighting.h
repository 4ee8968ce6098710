#pragma once

#include "editor/document/workspace.h"

// Commands that make lights and shadows from what a map holds.
namespace duskline::editor {

/// Adds a light that stands on each of what a selector picks. It takes its colour and its size from
/// their properties, if they have any by the usual names.
void addRepeatedLight(Workspace& workspace, const Selector& selector, const QString& subject);

/// Whether some light is repeated on every one of these already.
bool hasRepeatedLight(Workspace& workspace, const Selector& selector);

/// One on each whole thing, near its top. `height` is how tall they are drawn.
void addLightOnThings(Workspace& workspace, Selector selector, double height);
void addRepeatedOccluder(Workspace& workspace, const Selector& selector, OccluderShape shape,
                         const QString& subject);

/// What "all of this layer" means: its IntGrid values if it has any, and else all that it holds.
/// Nothing if it holds no tiles and no markers.
std::optional<Selector> wholeOf(const Scene& scene, const Layer& layer);

} // namespace duskline::editor
